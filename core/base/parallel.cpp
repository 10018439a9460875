#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace amble {

namespace {

std::atomic<int> ownLocalRank = 0;

} // namespace

int localRank() {
    return ownLocalRank;
}

void setLocalRank(int rank) {
    ownLocalRank = rank;
}

int coreCount() {
#ifdef __linux__
    // Schedulers and containers grant fewer processors than the machine has.
    if (cpu_set_t granted; sched_getaffinity(0, sizeof granted, &granted) == 0)
        return CPU_COUNT(&granted);
#endif
    return std::max(1, int(std::thread::hardware_concurrency()));
}

void runWorkers(int workers, const std::function<bool(int)>& step) {
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto loop = [&](int worker) {
        try {
            while (!failed && step(worker)) {
            }
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> threads;
        for (int worker = 1; worker < workers; ++worker)
            threads.emplace_back(loop, worker);
        loop(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void parallelFor(std::size_t count, int workers, const std::function<void(std::size_t, int)>& body) {
    std::atomic<std::size_t> next = 0;
    runWorkers(int(std::min(count, std::size_t(workers))), [&](int worker) {
        const std::size_t index = next++;
        if (index < count)
            body(index, worker);
        return index < count;
    });
}

} // namespace amble
