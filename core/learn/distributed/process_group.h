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
class Team {
public:
    /// This process alone. It opens no port.
    Team() = default;
    /// Meets the other processes that torchrun, mpirun or srun has started.
    static Team join();

    [[nodiscard]] int rank() const { return m_rank; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool leads() const { return m_rank == 0; }

    /// Waits until all have come here.
    void meet() const;
    /// Gives everyone the leader's.
    [[nodiscard]] std::string share(std::string bytes) const;
    void share(const at::Tensor& tensor) const;
    /// Replaces each tensor of floats by its sum over the team.
    void sum(const std::vector<at::Tensor>& tensors) const;

private:
    struct Connection;
    std::shared_ptr<Connection> m_connection;
    int m_rank = 0;
    int m_size = 1;
};

} // namespace amble
