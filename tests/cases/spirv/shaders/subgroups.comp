// vulkan1.1 vulkan1.3: subgroups, atomics and barriers.
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_null_initializer : require
#extension GL_EXT_debug_printf : require
#extension GL_ARB_shader_clock : require
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { vec2 f; int i; uint u; int64_t l; float total; };
shared uint bins[16] = {};
shared int lowest;

void main() {
    uvec4 ballot = subgroupBallot(i > 0) & gl_SubgroupLtMask;
    u += subgroupBallotBitCount(ballot) + subgroupBallotExclusiveBitCount(ballot) + subgroupBallotFindLSB(ballot) + subgroupBallotFindMSB(ballot);
    bool b = subgroupInverseBallot(ballot) || subgroupBallotBitExtract(ballot, u) && subgroupAllEqual(f) && subgroupAllEqual(i);
    b = subgroupAny(b) != subgroupAll(subgroupXor(b)) || subgroupShuffle(b, 1) || subgroupBroadcast(b, 2);
    f = subgroupAdd(f) + subgroupInclusiveMul(f) + subgroupExclusiveMin(f) + subgroupClusteredMax(f, 4);
    i = subgroupMin(i) + subgroupShuffle(i, u) + subgroupShuffleXor(i, 1) + subgroupShuffleUp(i, 2) + subgroupClusteredOr(i, 2);
    i += subgroupBroadcast(i, 3) + subgroupBroadcastFirst(i) + subgroupQuadBroadcast(i, 1) + subgroupQuadSwapDiagonal(i);
    if (subgroupElect() && b) atomicMin(lowest, atomicExchange(i, int(gl_SubgroupID + gl_NumSubgroups * gl_SubgroupSize)));
    subgroupBarrier(); subgroupMemoryBarrierShared(); memoryBarrierShared(); groupMemoryBarrier(); memoryBarrier(); barrier();
    uint seen = u;
    for (uint old; (old = atomicCompSwap(u, seen, seen * 3)) != seen;) seen = old;
    atomicOr(bins[seen & 15], atomicXor(u, atomicAnd(u, atomicMax(u, clock2x32ARB().x))));
    atomicMax(l, atomicAdd(l, int64_t(clockARB())));
    atomicAdd(total, atomicExchange(total, 1.0));
    debugPrintfEXT("%d and %f", lowest, total);
}
