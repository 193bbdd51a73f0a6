// vulkan1.0 vulkan1.3: what only a fragment has.
#version 450
layout(location = 0) in centroid vec2 uv;
layout(location = 1) flat in int layer;
layout(location = 2, component = 1) noperspective in float fog;
layout(location = 3) in Surface { vec3 normal; flat uint material; } surface;
layout(location = 0, index = 0) out vec4 color;
layout(binding = 0) uniform sampler2DArray albedo;
layout(binding = 1) uniform sampler2DShadow shadow;
layout(binding = 2, input_attachment_index = 0) uniform subpassInput below;

void main() {
    color = texture(albedo, vec3(uv, layer), 0.5) * texture(shadow, surface.normal) + subpassLoad(below);
    for (uint i = 0; i < surface.material; i++) if (color[i] < fog) discard;
    color.xy += fwidth(uv) + dFdxFine(uv) + textureQueryLod(albedo, uv) + interpolateAtSample(uv, gl_SampleID);
    gl_FragDepth = gl_FrontFacing ? gl_FragCoord.z : 1.0;
}
