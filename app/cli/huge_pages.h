// Spares a command most of its page faults, which are otherwise a fifth of its time.
#pragma once

namespace sw::cli {

/// Has the first part of the heap backed by huge pages, and keeps freed memory for reuse. That suits a program that
/// soon ends. It needs glibc, and only advises the kernel.
void preferHugePages();

} // namespace sw::cli
