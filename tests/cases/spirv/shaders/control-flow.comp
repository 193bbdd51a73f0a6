// vulkan1.0 vulkan1.3: every way out of a loop and a switch.
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 32) in;
layout(std430, binding = 0) buffer Data { int count; int items[]; };

bool odd(int x) { items[0]++; return (x & 1) != 0; }

int both_return(int x) {
    if (x > 3) { return 1; } else { return x; }
}

int search(int wanted) {
    for (int i = 0; i < count; ++i) {
        for (int j = i; j < count && odd(j); j += odd(i) ? 1 : 2) {
            if (items[j] < 0) continue;
            if (items[j] == wanted) return j;
            if (items[j] > 100) { if (odd(i) || odd(j + 1)) break; items[j] = 7; } else { items[j]--; continue; }
            items[i] += j;
        }
        if (i == 9) break;
    }
    return -1;
}

int classify(int x) {
    int total = 0;
    while (true) {
        switch (x & 7) {
        case 0: total += 1;
        case 1: case 2: total += 2; break;
        case 3: x += 5; continue;
        default: total = -total;
        case 4: if (total > 10) { if (odd(x)) break; total *= 3; } total ^= x; break;
        case 5: return total;
        case -6: switch (total) { case 1: x++; continue; case 2: break; default: x--; } break;
        }
        if (++x > count) { total = total * x; break; }
    }
    return total;
}

int all_cases_return(uint x) {
    switch (x) { case 0u: return 4; case 0xffffffffu: return 5; default: return 6; }
}

void main() {
    int x = int(gl_GlobalInvocationID.x);
    if (x >= count) return;
    do { x >>= 1; if (x == 5) continue; items[x] = x; } while (x > 0 && odd(x));
    do { if (odd(x)) break; x++; } while (false);
    for (;;) { x += 2; break; }
    while (x < 10) x += 3;
    int a = 1, b = 2;
    [[dont_unroll]] for (int i = 0; i < count; i++) { int t = a; a = b; b = t; }
    [[unroll]] for (int i = 0; i < count; i++) {}
    [[flatten]] if (x == 2) {}
    switch (x) {}
    switch (x) { default: x++; }
    items[1] = search(x) + classify(x) + both_return(a) + all_cases_return(uint(b));
    if (x == 77) for (;;) { items[2]++; }
}
