// QProcess starts a program with a `clone` that shares our memory. The ThreadSanitizer of g++ 12 takes that for a fork,
// and then stops following this process's locks. This `clone` goes past it, to the C library's.
#ifdef __SANITIZE_THREAD__

#include <cstdarg>

extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);

extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const processHandle = va_arg(rest, int*);
    va_end(rest);
    return __clone(start, stack, flags, argument, processHandle, nullptr, nullptr);
}

#endif
