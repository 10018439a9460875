#include "core/vision/runtime/unpinned.h"

#ifdef __linux__
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace amble {
namespace {

thread_local int guards = 0;

} // namespace

Unpinned::Unpinned() {
    ++guards;
}

Unpinned::~Unpinned() {
    --guards;
}

} // namespace amble

#ifdef __linux__
// Shared libraries bind to the program's definition ahead of the C library's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int sched_setaffinity(pid_t thread, size_t size, const cpu_set_t* processors) noexcept {
    return amble::guards > 0 ? 0 : int(syscall(SYS_sched_setaffinity, thread, size, processors));
}
#endif
