// vulkan1.3: cooperative matrices.
#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Halves { float16_t halves[]; };
layout(binding = 1) coherent buffer Floats { float floats[]; };
#define MATRIX(type, use) coopmat<type, gl_ScopeSubgroup, 16, 16, use>

void main() {
    MATRIX(float16_t, gl_MatrixUseA) a;
    MATRIX(float16_t, gl_MatrixUseB) b = MATRIX(float16_t, gl_MatrixUseB)(2.0);
    MATRIX(float, gl_MatrixUseAccumulator) c = MATRIX(float, gl_MatrixUseAccumulator)(floats[0]);
    coopMatLoad(a, halves, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    c = -coopMatMulAdd(a, b, c) * 0.5 + c;
    for (int i = 0; i < c.length(); i++) c[i] += 1;
    c = MATRIX(float, gl_MatrixUseAccumulator)(MATRIX(int, gl_MatrixUseAccumulator)(c));
    coopMatStore(c, floats, 0, 16, gl_CooperativeMatrixLayoutColumnMajor);
}
