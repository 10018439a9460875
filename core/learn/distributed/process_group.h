#pragma once

#include <memory>
#include <string>
#include <vector>

namespace at {
class Tensor;
}

namespace amble {

/// The processes of one job, on PyTorch's distributed engine with Gloo. All of them must make the same calls in the
/// same order. A call fails with Fault::Conflict once one of them has gone.
class ProcessGroup {
public:
    /// This process alone. It opens no port.
    ProcessGroup() = default;
    /// Meets the other processes that torchrun, mpirun or srun has started.
    static ProcessGroup join();

    [[nodiscard]] int rank() const { return m_rank; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool isLeader() const { return m_rank == 0; }

    /// Waits until all have come here.
    void barrier() const;
    /// Gives everyone the leader's.
    [[nodiscard]] std::string broadcast(std::string bytes) const;
    void broadcast(const at::Tensor& tensor) const;
    /// Replaces each tensor of floats by its sum over the process group.
    void allReduce(const std::vector<at::Tensor>& tensors) const;

private:
    struct Connection;
    std::shared_ptr<Connection> m_connection;
    int m_rank = 0;
    int m_size = 1;
};

} // namespace amble
