// vulkan1.1 vulkan1.3: buffer references, and Vulkan's memory model.
#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 4) in;
layout(buffer_reference) buffer Node;
struct Links { Node left; Node right[2]; };
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Leaf { Node owner; float weight; };
layout(buffer_reference, std430) buffer Node { Links links; Leaf leaf; int key; };
layout(buffer_reference, std430) coherent buffer Floats { float values[]; };
layout(push_constant) uniform Push { Node root; uint64_t address; uvec2 halves; };
layout(std430, binding = 0) coherent buffer Shared { uint flag; float sum; };
layout(binding = 1, r32f) uniform coherent image2D picture;
shared float partial;
Leaf last;

float weigh(Leaf leaf, out Node owner) { owner = leaf.owner; return leaf.weight; }

void main() {
    Node path[2], owner;
    for (Node node = root; uint64_t(node) != 0; node = node.key < 0 ? node.links.left : node.links.right[1]) {
        last = node.leaf + 1;
        sum += weigh(last, owner);
        path[owner.key & 1] = owner;
    }
    Links links = path[0].links;
    partial = Floats(address).values[links.left.key] + Floats(halves).values[uvec2(root).x];
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
    imageStore(picture, ivec2(0), imageLoad(picture, ivec2(1)) + partial);
    uint old = atomicLoad(flag, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire | gl_SemanticsMakeVisible);
    atomicStore(flag, old + 1, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
