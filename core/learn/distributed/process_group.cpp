#include "core/learn/distributed/process_group.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/settings.h"
#include "core/learn/distributed/addresses.h"

#define USE_C10D_GLOO

#include <c10/util/ScopeExit.h>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>
#include <torch/types.h>

#include <charconv>
#include <iostream>

namespace amble {

struct ProcessGroup::Connection {
    c10::intrusive_ptr<c10d::Backend> group;

    /// Starts an exchange of one tensor, and waits for its end.
    template <typename Start>
    void exchange(const at::Tensor& tensor, const Start& start) const {
        try {
            std::vector tensors{tensor};
            start(*group, tensors)->wait();
        } catch (const std::exception&) {
            throw Error(Fault::Conflict, "Another process of this job has ended. What was finished is kept.");
        }
    }
};

namespace {

std::string variable(const char* name, const char* fallback = "") {
    const char* value = std::getenv(name);
    return value && *value ? value : fallback;
}

int numberIn(const char* name, const char* fallback, int least, int most) {
    const std::string text = variable(name, fallback);
    std::int64_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = failure == std::errc() && end == text.data() + text.size();
    return Settings("--distributed", {{name, whole ? Setting(number) : Setting(text)}})
        .integer(name, 0, least, most);
}

/// The variables in which a launcher tells a process its place.
struct Launcher {
    const char* rank;
    const char* size;
    const char* rankOnNode;
};

// One that Slurm has started may start others in turn, so Slurm comes last.
constexpr std::array<Launcher, 4> launchers{
    {{"RANK", "WORLD_SIZE", "LOCAL_RANK"},
     {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK"},
     {"PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"},
     {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS", "SLURM_LOCALID"}}};

/// The address at which the other processes can reach this one. Gloo would look up the machine's own name, which
/// Debian and Ubuntu lead to loopback. For the same reason, those on the first machine may reach `host` over
/// loopback; they take their route to a process elsewhere.
std::optional<std::string> meetingAddress(c10d::Store& store, const std::string& host, int rank, int size) {
    const auto isLocal = [](const std::string& address) {
        return address.empty() || address == "::1" || address.starts_with("127.");
    };
    std::optional<std::string> own = addressTowards(host);
    store.set(std::format("address/{}", rank), own.value_or(""));
    for (int other = 0; own && isLocal(*own) && other < size; ++other)
        if (const std::string theirs = store.get_to_str(std::format("address/{}", other)); !isLocal(theirs))
            own = addressTowards(theirs);
    return own;
}

c10::intrusive_ptr<c10d::Backend> connect(const std::string& host, std::uint16_t port, int rank, int size) {
    // torchrun keeps the store itself, and keeps it when it starts the job again.
    c10d::TCPStoreOptions where{.port = port,
                                .isServer = rank == 0 && variable("TORCHELASTIC_USE_AGENT_STORE") != "True",
                                .numWorkers = size};
    const bool oneMachine = host == "127.0.0.1" || host == "localhost";
    // PyTorch's store would listen on every interface, and so let anyone on the network join the job.
    if (oneMachine && where.isServer)
        where.masterListenFd = listenOnLoopback(port);
    const auto store = c10::make_intrusive<c10d::PrefixStore>("amble/" + variable("TORCHELASTIC_RESTART_COUNT"),
                                                              c10::make_intrusive<c10d::TCPStore>(host, where));
    const auto address = oneMachine ? host : meetingAddress(*store, host, rank, size);
    const bool chosen = address && (oneMachine || variable("GLOO_SOCKET_IFNAME").empty());
    using Gloo = c10d::ProcessGroupGloo;
    const auto options =
        chosen ? Gloo::Options::create(where.timeout) : Gloo::Options::create_default(where.timeout);
    if (chosen)
        options->devices = {Gloo::createDeviceForHostname(*address)};
    // Gloo says on standard output that it has connected, where only results belong.
    const auto restore = c10::make_scope_exit([output = std::cout.rdbuf(nullptr)] { std::cout.rdbuf(output); });
    auto group = c10::make_intrusive<Gloo>(store, rank, size, options);
    // From here on, a process that has ended is noticed at once. One that is busy with its share may be so for
    // days.
    group->setTimeout(std::chrono::days(14));
    return group;
}

} // namespace

ProcessGroup ProcessGroup::join() {
    const auto* launcher =
        std::ranges::find_if(launchers, [](const Launcher& each) { return !variable(each.size).empty(); });
    if (launcher == launchers.end())
        throw Error(Fault::Usage, "--distributed is for a command that torchrun, mpirun or srun has started.");
    constexpr int most = 65535;
    ProcessGroup processes;
    processes.m_size = numberIn(launcher->size, "", 1, most);
    processes.m_rank = numberIn(launcher->rank, "", 0, processes.m_size - 1);
    // Under `srun --mpi=pmi2`, the rank comes from PMI and the place on the machine from Slurm.
    setLocalRank(numberIn(
        variable(launcher->rankOnNode).empty() ? launchers.back().rankOnNode : launcher->rankOnNode, "0", 0, most));
    if (processes.m_size == 1)
        return processes;
    const std::string host = variable("MASTER_ADDR", "127.0.0.1");
    const auto port = std::uint16_t(numberIn("MASTER_PORT", "29500", 1, most));
    try {
        processes.m_connection =
            std::make_shared<Connection>(Connection{connect(host, port, processes.m_rank, processes.m_size)});
    } catch (const std::exception& failure) {
        const std::string cause = failure.what();
        throw Error(Fault::Conflict, "The job's processes did not meet at {}:{} (MASTER_ADDR and MASTER_PORT): {}",
                    host, port, cause.substr(0, cause.find('\n')));
    }
    return processes;
}

void ProcessGroup::barrier() const {
    allReduce({torch::zeros({1})});
}

std::string ProcessGroup::broadcast(std::string bytes) const {
    const at::Tensor size = torch::tensor(std::int64_t(bytes.size()));
    broadcast(size);
    bytes.resize(size.item<std::int64_t>());
    if (!bytes.empty())
        broadcast(torch::from_blob(bytes.data(), {std::ssize(bytes)}, torch::kByte));
    return bytes;
}

void ProcessGroup::broadcast(const at::Tensor& tensor) const {
    if (!m_connection)
        return;
    const torch::NoGradGuard noGrad;
    const at::Tensor plain = tensor.cpu().contiguous();
    m_connection->exchange(plain, [](c10d::Backend& group, auto& tensors) { return group.broadcast(tensors); });
    if (!isLeader())
        tensor.copy_(plain);
}

void ProcessGroup::allReduce(const std::vector<at::Tensor>& tensors) const {
    if (!m_connection)
        return;
    std::vector<at::Tensor> rows(tensors.size());
    std::ranges::transform(tensors, rows.begin(), [](const at::Tensor& tensor) { return tensor.flatten(); });
    at::Tensor all = torch::cat(rows).cpu();
    m_connection->exchange(all, [](c10d::Backend& group, auto& one) { return group.allreduce(one); });
    all = all.to(tensors.front().device());
    for (std::int64_t first = 0; const at::Tensor& tensor : tensors) {
        tensor.copy_(all.narrow(0, first, tensor.numel()).view(tensor.sizes()));
        first += tensor.numel();
    }
}

} // namespace amble
