// Compares each kind of network on the best device, in mixed precision, with the CPU in float32. Without a GPU the
// best device is the CPU. --stand-in takes the device of stand_in.h in float32, and also counts how often the
// program would wait for it. --speed times three networks instead, for tuned_pytorch.py.

#include "core/learn/data/tensors.h"
#include "core/learn/networks/flownet2.h"
#include "core/learn/ops/device.h"
#include "core/learn/training/speed.h"
#include "tests/device/stand_in.h"

#include <format>
#include <iostream>

using namespace amble;

namespace {

using Values = std::map<std::string, Setting>;

struct Case {
    std::string name;
    Values network;
    InputShape input;
    std::int64_t length = 1;
    Values training;
};

Values paperNetwork(int widening) {
    return {{"kind", "wide-resnet"},
            {"widening", widening},
            {"channels_3d", 24},
            {"channels_2d", 0},
            {"compaction", "learned"}};
}
constexpr InputShape paperInput{60, 38, 2, true};

std::vector<Case> cases() {
    constexpr InputShape masks{64, 44, 1, false, 0};
    const Values triplets{{"metric_loss", "triplet"}, {"windows_per_class", 2}};
    const Values pairs{{"metric_loss", "contrastive"}, {"windows_per_class", 2}};
    return {{"WRN_ex3D_v3", paperNetwork(1), paperInput, 5},
            {"template-net",
             {{"kind", "template-net"}, {"members", 2}, {"width", 16}},
             {64, 44, 3, true, 2},
             36,
             {{"optimiser", "muon"}, {"metric_loss", "triplet"}, {"windows_per_class", 2}}},
            {"cycle-net", {{"kind", "cycle-net"}}, {64, 44, 3, true, 2}, 36},
            {"gait-base", {{"kind", "gait-base"}, {"width", 8}}, masks, 4, triplets},
            {"template", {{"kind", "template"}, {"picture", "fdf"}, {"head", "siamese"}}, masks, 30, pairs},
            {"c3d", {{"kind", "c3d"}, {"width", 4}}, {32, 32, 1}, 16, pairs},
            {"conv-bilstm", {{"kind", "conv-bilstm"}, {"backbone", "resnet18"}, {"hidden", 32}}, {64, 64, 3}, 3},
            {"fine-tuned",
             {{"kind", "fine-tuned"}, {"backbone", "resnet18"}, {"tuned_blocks", 1}},
             {64, 64, 3},
             1,
             {{"optimiser", "sgd"}}},
            {"yolo-squeezenet", {{"kind", "yolo-squeezenet"}, {"width", 8}}, {48, 64, 3}}};
}

Model modelOf(const Case& each, const std::string& device, bool mixed, int classes = 4) {
    Settings windows("", {{"length", each.length}});
    return {Settings("", each.network), each.input, Windowing(windows), classes, 0, device, mixed};
}

TrainingJob jobOf(Values training, Values augmentation = {}) {
    Settings first("", std::move(training));
    Settings second("", std::move(augmentation));
    return {TrainingOptions(first), Augmentation(second)};
}

struct Result {
    Tensor outputs; ///< Before training.
    double firstLoss = 0;
    double lastLoss = 0;
    int waits = 0;
};

/// Trains for 16 steps on two sequences that differ in their mean.
Result run(const Case& each, const std::string& device, bool mixed, int batch = 4) {
    const int waitsBefore = test::standInWaits();
    Model model = modelOf(each, device, mixed);
    torch::manual_seed(1);
    const Tensor noise =
        torch::rand({each.length + batch, each.input.height, each.input.width, each.input.channels});
    const std::array sequences{sequenceOf(noise), sequenceOf(noise.flip(1) / 3)};
    Values training = each.training;
    training.insert({{"batch", batch}, {"epochs", 8}});
    TrainingJob job = jobOf(training, {{"zoom", 0.05}, {"erase", 0.3}});
    job.sequences = [&](int sequence) { return sequences[sequence]; };
    job.boxes = [](const Window& window) {
        return std::vector<LabelledBox>{{{0.4F, 0.2F, 0.2F, 0.6F}, window.label}};
    };
    for (int i = 0; i < 2 * batch; ++i)
        job.training.push_back({i % 2, i / 2, int(each.length), i % 2});

    const std::vector<WindowOutput> scored = model.score(sequences[0], job.training);
    const Tensor outputs = scored.empty() ? torch::tensor(model.detect(sequences[0], 0, 0).at(0).score)
                                          : torch::tensor(scored[0].embedding);
    Progress progress;
    const auto curve = train(model, job, progress).curve;
    return {outputs, curve.front().loss, curve.back().loss, test::standInWaits() - waitsBefore};
}

bool report(bool good, const std::string& name, const std::string& findings) {
    std::cout << std::format("{} {}: {}\n", good ? "ok  " : "FAIL", name, findings) << std::flush;
    return good;
}

bool agree(const Case& each, const std::string& device, bool standIn) {
    const Result expected = run(each, "cpu", false);
    const Result found = run(each, device, !standIn);
    const auto error = ((found.outputs - expected.outputs).norm() / expected.outputs.norm()).item<double>();
    // Devices draw different random numbers for dropout, so the losses are only alike.
    const bool alike =
        report(error < (standIn ? 1e-4 : 0.03) && std::abs(found.firstLoss / expected.firstLoss - 1) < 0.25 &&
                   found.lastLoss < found.firstLoss,
               each.name,
               std::format("outputs differ by {:.2f}%; loss {:.3f} to {:.3f}, and on the CPU {:.3f} to {:.3f}",
                           100 * error, found.firstLoss, found.lastLoss, expected.firstLoss, expected.lastLoss));
    if (!standIn)
        return alike;
    const int doubled = run(each, device, false, 8).waits;
    return report(doubled <= found.waits, each.name,
                  std::format("{} waits, and {} with twice the windows", found.waits, doubled)) &&
           alike;
}

/// Its weights are left unset, so this shows only that it runs.
bool flowNet2Runs(const std::string& device) {
    constexpr std::size_t side = 64;
    const std::vector<std::uint8_t> picture(side * side * 3);
    return report(FlowNet2(device).between(picture, picture, side, side).size() == side * side * 2, "FlowNet2",
                  "runs");
}

/// A line for each network: its name, batch and frames, and the windows a second in training and in scoring.
void time(const std::string& device) {
    constexpr int classes = 16; // so that no batch has a class twice
    const bool cpu = device == "cpu";
    const auto triplets = [](int batch, const char* optimiser) {
        return Values{
            {"batch", batch}, {"windows_per_class", 8}, {"metric_loss", "triplet"}, {"optimiser", optimiser}};
    };
    const std::vector<Case> timed{
        {"wrn", paperNetwork(4), paperInput, 25, {{"batch", 128}}},
        {"template-net", {{"kind", "template-net"}}, {32, 22, 1, false, 0}, 36, triplets(64, "adam")},
        {"gait-base",
         {{"kind", "gait-base"}},
         {64, 44, 1, false, 0},
         cpu ? 2 : 30,
         triplets(cpu ? 16 : 128, "sgd")}};
    for (const Case& each : timed) {
        Model model = modelOf(each, device, true, classes);
        const TrainingJob job = jobOf(each.training);
        Progress progress;
        const NetworkSpeed speed = measureSpeed(
            model, int(each.length), job,
            {.steps = cpu ? 8 : 40, .windows = job.options.batch, .scorings = 5, .classes = classes}, progress);
        std::cout << std::format("{} {} {} {:.1f} {:.1f}\n", each.name, job.options.batch, each.length,
                                 speed.training, speed.scoring);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const std::string option = argc > 1 ? argv[1] : "";
    const bool standIn = option == "--stand-in";
    const std::string device = standIn ? test::addStandInDevice() : chooseDevice("auto");
    if (option == "--speed") {
        time(device);
        return 0;
    }
    std::cout << std::format("LibTorch {} on {}, in {}\n", torchVersion(), device,
                             !standIn && hasBfloat16(device) ? "bfloat16" : "float32");
    bool good = true;
    for (const Case& each : cases())
        good = agree(each, device, standIn) && good;
    good = flowNet2Runs(device) && good;
    return good ? 0 : 1;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
