#pragma once

#include <cstddef>
#include <functional>

namespace amble {

/// The processors that this process may use.
int coreCount();

/// This process's place among a distributed job's processes on its machine, which picks the GPU of all its threads.
int localRank();
void setLocalRank(int rank);

/// Calls `step(worker)` over and over on `workers` threads, the caller's among them, until it returns false on
/// each. The first exception ends every loop and is thrown again here.
void runWorkers(int workers, const std::function<bool(int worker)>& step);

/// Calls `body(index, worker)` once for each index below `count`, starting them in order.
void parallelFor(std::size_t count, int workers, const std::function<void(std::size_t index, int worker)>& body);

} // namespace amble
