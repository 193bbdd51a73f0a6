// vulkan1.1 vulkan1.3: mixed signedness, all widths, and GLSL's functions.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(constant_id = 0) const int16_t SHORT = -3s;
layout(constant_id = 1) const uint64_t LONG = 0x123456789abcdeful;
layout(constant_id = 2) const double WIDE = 0.1lf;
layout(std430, binding = 0) buffer Data {
    dvec4 d; vec4 f; ivec4 i; uvec4 u; i64vec2 l; uint64_t ul; f16vec4 h; i16vec2 s; u16vec2 us; i8vec4 b; uint8_t ub;
};

void main() {
    i += bitCount(u) + findMSB(u) + findMSB(i) + findLSB(u) + findLSB(i.x) + bitCount(i) + (i >> u) + (i << u.x);
    u += (u >> i) + bitfieldReverse(u) + bitfieldExtract(u, i.x, 3) + bitfieldInsert(u, u.wzyx, 1, i.y) + -u + ~u;
    i = clamp(abs(i), sign(i), max(i, min(i.x, 3))) % i / 3 + bitfieldExtract(i, 2, 5) + mix(i, -i, lessThan(u, uvec4(i)));
    uvec4 carry, high; ivec4 signed_high, signed_low, exponent;
    u = uaddCarry(u, u.yxwz, carry) + usubBorrow(u, carry, high);
    umulExtended(u, high, high, carry);
    imulExtended(i, i, signed_high, signed_low);
    u = clamp(high, carry, uvec4(signed_high ^ signed_low));
    vec4 whole;
    f = modf(f, whole) + frexp(whole, exponent) + ldexp(f, exponent) + mod(f, 2.0) + fma(f, f, f);
    f = smoothstep(0.0, 1.0, f) + step(0.5, f) + mix(f, whole, 0.3) + refract(f, whole, 1.3) + faceforward(f, f, whole);
    f = atan(f, whole) + pow(f, f) + trunc(radians(degrees(f))) + roundEven(asinh(f)) + exp2(log2(f)) + reflect(f, f);
    f.xyz = cross(normalize(f.xyz), whole.xyz) * distance(f, whole) * length(f.x) * dot(f, f);
    u = uvec4(packHalf2x16(f.xy), packUnorm4x8(f), packSnorm2x16(f.zw), floatBitsToInt(f.x));
    f = vec4(unpackHalf2x16(u.x), unpackUnorm2x16(u.y)) + unpackSnorm4x8(u.z) + uintBitsToFloat(u);
    d = sqrt(d) * WIDE + packDouble2x32(u.xy) + dvec4(f) + dvec4(i) + floor(d) + inversesqrt(d);
    u.xy = unpackDouble2x32(d.x) + unpack32(ul);
    l = (l << 33) + i64vec2(u.xy) + i64vec2(i.xy) - 0x100000000l + abs(l) + pack64(i.xy);
    ul = (ul >> ub) * LONG + uint64_t(i.x) + uint64_t(d.x) + uint64_t(b.x);
    h = sin(h) * 1.5hf + f16vec4(f) + f16vec4(b);
    s = s * SHORT - 7s + i16vec2(us) + i16vec2(u.xy) + i16vec2(l);
    us = us + 65535us + u16vec2(i.xy) + u16vec2(b.xy) + uint16_t(SHORT);
    b = b * int8_t(-2) + i8vec4(u) + unpack8(i.x) + i8vec4(h);
    ub = ub + uint8_t(200) + uint8_t(s.x);
    bvec4 odd = notEqual(isnan(f), not(isinf(f)));
    i += ivec4(odd) + int(any(odd) ^^ all(odd)) + int(bool(u.x)) + int(bool(ul)) + int(bool(s.x));
}
