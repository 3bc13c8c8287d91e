// The end of a shader under --hazards. See hazards.glsl.
layout(std430) buffer Faults { int logged_fault[4]; };

#if IS_KERNEL
uniform uint invocation_order;  // 0 is the usual one, 1 is backwards, and 2 parts neighbours

void choose_invocation() {
    uint size = gl_WorkGroupSize.x;
    uint total = gl_NumWorkGroups.x * gl_NumWorkGroups.y * size;
    uint index = (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x) * size + gl_LocalInvocationIndex;
    if (invocation_order != 0U) index = total - 1U - index;
    // Neighbours run in lockstep, which can hide a race. A group that works as one has to stay together.
#ifndef WORKS_IN_GROUPS
    if (invocation_order == 2U && total % 8U == 0U) index = index % 8U * (total / 8U) + index / 8U;
#endif
    checked_gl_LocalInvocationIndex = index % size;
    checked_gl_LocalInvocationID = uvec3(index % size, 0, 0);
    checked_gl_WorkGroupID = uvec3(index / size % gl_NumWorkGroups.x, index / size / gl_NumWorkGroups.x, 0);
    checked_gl_GlobalInvocationID = checked_gl_WorkGroupID * gl_WorkGroupSize + checked_gl_LocalInvocationID;
}
#endif

void main() {
#if IS_KERNEL
    choose_invocation();
#endif
    checked_main();
    if (first_fault.x == 0 || atomicCompSwap(logged_fault[0], 0, first_fault.x) != 0) return;
    logged_fault[1] = first_fault.y;
    logged_fault[2] = first_fault.z;
    logged_fault[3] = first_fault.w;
}
