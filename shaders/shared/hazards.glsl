// Under --hazards, src/gpu/instrument.cpp puts this before a shader, and hazards_main.glsl after it.
// It also gives each buffer a constant `name_number`, from 1.

// This invocation's first index that was out of range: the buffer's number, the index, the size and the line.
ivec4 first_fault = ivec4(0);

int checked(int index, int size, int number, int line) {
    bool is_first = uint(index) >= uint(size) && first_fault.x == 0;
    first_fault = is_first ? ivec4(number, index, size, line) : first_fault;
    return clamp(index, 0, size - 1);
}

#define CHECKED_ELEMENT(array, index) checked(int(index), array.length(), array##_number, __LINE__)
#define texelFetch(from, index) texelFetch(from, checked(index, textureSize(from), from##_number, __LINE__))
#define imageLoad(from, index) imageLoad(from, checked(index, imageSize(from), from##_number, __LINE__))
#define imageStore(to, index, value) imageStore(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicAdd(to, index, value) \
    imageAtomicAdd(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicAnd(to, index, value) \
    imageAtomicAnd(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicExchange(to, index, value) \
    imageAtomicExchange(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicMax(to, index, value) \
    imageAtomicMax(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicMin(to, index, value) \
    imageAtomicMin(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicOr(to, index, value) \
    imageAtomicOr(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicXor(to, index, value) \
    imageAtomicXor(to, checked(index, imageSize(to), to##_number, __LINE__), value)
#define imageAtomicCompSwap(to, index, old, value) \
    imageAtomicCompSwap(to, checked(index, imageSize(to), to##_number, __LINE__), old, value)

// A kernel sees these in place of the built-in ones.
uvec3 checked_gl_GlobalInvocationID;
uvec3 checked_gl_LocalInvocationID;
uint checked_gl_LocalInvocationIndex;
uvec3 checked_gl_WorkGroupID;
