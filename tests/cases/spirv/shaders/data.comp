// vulkan1.0 vulkan1.1 vulkan1.3: structs, arrays, matrices, parameters and specialization.
#version 450
layout(local_size_x_id = 0, local_size_y = 2) in;
layout(constant_id = 1) const int N = 4;
layout(constant_id = 2) const uint M = 3;
layout(constant_id = 3) const bool FAST = true;
layout(constant_id = 4) const float GAIN = 0.5;
const uint AREA = N * M + gl_WorkGroupSize.x;
const int PICK = FAST && N > 2 ? -N : N << 1;
const ivec3 STEPS = ivec3(N, 1, PICK);
const ivec2 SWIZZLED = STEPS.zx;

struct Light { vec3 position; float power[2]; mat3x2 frame; bool on; };
struct Scene { Light lights[2]; ivec2 size; };
layout(std140, binding = 0) uniform Settings { Scene scene; layout(row_major) mat4 view; } settings;
layout(std430, binding = 1) coherent restrict buffer Out { Scene copy; float sized[N]; vec4 values[]; } outs[2];
layout(std430, set = 1, binding = 0) volatile readonly buffer In { uint words[]; };
layout(push_constant) uniform Push { layout(offset = 16) mediump vec2 shift; int index; };
shared float tile[AREA][N];
shared Light nearest;

const Light SUN = Light(vec3(1), float[](1, 2), mat3x2(1), true);
const mat2 TURNS[2] = mat2[](mat2(0, 1, -1, 0), mat2(1));
const int TABLE[2][3] = int[][](int[](1, 2, 3), int[](4, 5, -6));
vec3 carried = vec3(0.25);
uint seed;

void split(in Light light, out vec3 place, inout float sum[2]) { place = light.position; sum[1] += light.power[0]; }
Light brighter(Light light) { light.power[1] *= GAIN; return light; }
float twice(float x) { return 2 * x; }
vec2 twice(const vec2 x) { return 2 * x; }

void main() {
    seed = words[words.length() - 1];
    Scene scene = settings.scene;
    scene.lights[index] = brighter(index > 0 ? SUN : scene.lights[0]);
    nearest = scene.lights[1];
    outs[1].copy = scene;
    float sum[2] = float[](0, GAIN), local[PICK + 20];
    split(nearest, carried, sum);
    local[index] = sum[1];
    mediump float low = shift.x * shift.y;
    if (index > 3) low = low * low + shift.y;
    precise float exact = low * sum[0] + local[1];
    mat4 view = transpose(inverse(settings.view)) * settings.view + outerProduct(carried.xyzz, vec4(2));
    view[index][1] = determinant(matrixCompMult(TURNS[index], TURNS[1]) / 2.0);
    tile[gl_LocalInvocationIndex][index] = TABLE[index][seed] + STEPS[index] + SWIZZLED.y;
    barrier();
    vec4 value = view * vec4(carried, exact) * view;
    value.zx = twice(shift) * scene.lights[0].frame[2] + twice(tile[seed][0]);
    value[index] = scene.lights[0] == SUN ? gl_WorkGroupSize.y : gl_NumWorkGroups.z;
    outs[0].values[outs[0].values.length() - 1] = value + outs[0].sized[AREA - 1];
}
