// vulkan1.0 vulkan1.3: images, textures and samplers.
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_ARB_sparse_texture2 : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform writeonly image2D target;
layout(binding = 1, r32i) uniform coherent iimage3D counts;
layout(binding = 2, r32ui) uniform uimageBuffer texels;
layout(binding = 3, rgba16f) uniform readonly imageCubeArray cubes;
layout(binding = 4) uniform sampler2D colors[];
layout(binding = 5) uniform isampler2DArray layers;
layout(binding = 6) uniform sampler2DShadow shadow;
layout(binding = 7) uniform texture3D volume;
layout(binding = 8) uniform sampler smooth_sampler;
layout(binding = 9) uniform usampler2DMS samples;
layout(binding = 10) uniform samplerBuffer table;
layout(binding = 11) uniform samplerCubeArray skies;
layout(binding = 12, rgba32f) uniform image2DMS stored_samples;
layout(binding = 13, rg16ui) uniform uimage1DArray rows;
layout(binding = 14) uniform sampler2DArrayShadow shadows;

vec4 look(sampler2D image, vec2 at) { return textureLod(image, at, 1.0) + texture(image, at); }

void main() {
    ivec2 p = ivec2(gl_GlobalInvocationID.xy);
    vec2 at = vec2(p) / imageSize(target);
    vec4 c = look(colors[0], at) + texelFetch(colors[nonuniformEXT(p.x)], p, 0) + texelFetchOffset(colors[1], p, 1, ivec2(1, -1));
    c += textureGrad(colors[1], at, at, at) + textureProjLod(colors[1], c, 0) + textureProjGrad(colors[1], c.xyz, at, at);
    c += textureGather(colors[2], at, 1) + textureGatherOffset(colors[2], at, p) + textureGather(shadow, at, 0.5);
    c += textureGatherOffsets(colors[2], at, ivec2[](ivec2(0), ivec2(1, 0), ivec2(0, 1), ivec2(1)));
    c += textureGradOffset(layers, c.xyz, at, at, ivec2(1)) + textureLod(shadow, c.xyz, 0) + textureSize(layers, 0).z;
    c += textureLod(sampler3D(volume, smooth_sampler), c.xyz, 2) + texelFetch(volume, p.xyx, 0) + textureQueryLevels(volume);
    c += texelFetch(samples, p, textureSamples(samples) - 1) + textureSize(samples).x + texelFetch(table, textureSize(table) - 1);
    c += textureGrad(skies, c, c.xyz, c.xyz) + textureSize(skies, 1).z + imageLoad(cubes, imageSize(cubes));
    c += imageLoad(stored_samples, p, imageSamples(stored_samples) - 1) + imageLoad(rows, imageSize(rows));
    c += textureGrad(shadows, c, at, at) + textureProjLod(shadow, c, 0);
    vec4 sparse;
    if (sparseTexelsResidentARB(sparseTextureLodARB(colors[3], at, 0, sparse))) c += sparse;
    imageStore(counts, p.xyy, imageLoad(counts, p.xxy) + imageAtomicMin(counts, p.xyx, -1));
    imageAtomicCompSwap(texels, p.x, imageAtomicAdd(texels, imageSize(texels) - 1, 1u), 0u);
    imageStore(stored_samples, p, 1, c);
    memoryBarrierImage();
    imageStore(target, p, c);
}
