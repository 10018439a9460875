// Layers and loaders that are written here, against plain loops and against what timm and PyTorch gave.

#include "core/base/random.h"
#include "core/learn/data/legacy_checkpoint.h"
#include "core/learn/networks/backbone.h"
#include "core/learn/networks/flownet2.h"
#include "core/learn/ops/flow_layers.h"
#include "core/learn/ops/winograd.h"
#include "core/learn/ops/yolo.h"
#include "core/methods/model_store.h"

#include <torch/autograd.h>

// After LibTorch, which has a function named as Qt's macro `slots` is.
#include "tests/support/support.h"

using namespace amble;

namespace {

/// Numbers from -1 to 1 that PyTorch can make too.
Tensor wave(torch::IntArrayRef shape) {
    const Tensor index = torch::arange(c10::multiply_integers(shape), torch::kLong);
    return ((index * index % 10007 * 7919 + index) % 2003).to(torch::kFloat).view(shape) / 1001 - 1;
}

/// Compares every derivative of a weighted sum of the outputs with a central difference.
bool gradientsAgree(const std::function<Tensor(const Tensor&, const Tensor&)>& layer, const Tensor& a,
                    const Tensor& b) {
    const Tensor weights = torch::randn_like(layer(a, b));
    const auto total = [&] { return (layer(a, b) * weights).sum(); };
    a.requires_grad_();
    b.requires_grad_();
    total().backward();
    const torch::NoGradGuard noGrad;
    for (const Tensor& input : {a, b})
        for (std::int64_t i = 0; i < input.numel(); ++i) {
            Tensor value = input.view(-1)[i];
            value += 1e-6;
            const auto above = total().item<double>();
            value -= 2e-6;
            const double slope = (above - total().item<double>()) / 2e-6;
            value += 1e-6;
            if (std::abs(slope - input.grad().view(-1)[i].item<double>()) > 1e-6)
                return false;
        }
    return true;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

    /// tests/fixtures/README.md says how the expected logits were made.
    static void compareWithTimm(Backbone& backbone, const std::string& key) {
        const std::string bytes = readFile(test::sourceFolder() / "tests/fixtures/timm-logits.safetensors");
        const Tensor expected = borrowed(Safetensors::decode(bytes, "logits").tensors.at(key));
        const torch::NoGradGuard noGrad;
        const Tensor logits =
            backbone.classify(backbone.runTuned(backbone.runFixed(wave({1, 96, 96, 3}) / 2 + 0.5)))[0];
        const auto difference = (logits - expected).abs().max().item<float>();
        qInfo("%s: differs by %.1e; the largest logit is %.1f", key.c_str(), difference,
              expected.abs().max().item<float>());
        QCOMPARE_LT(difference, 1e-4F);
    }

private slots:
    void winogradGivesThePlainConvolutionAndItsGradients() {
        Random random(1);
        for (int trial = 0; trial < 12; ++trial) {
            torch::manual_seed(trial);
            FastConv2d layer(torch::nn::Conv2dOptions(24 + random.below(80), 24 + random.below(80), 3)
                                 .padding(1)
                                 .bias(trial % 3 > 0));
            const Tensor maps = torch::randn(
                {1 + random.below(40), layer.weight.size(1), 1 + random.below(20), 1 + random.below(20)},
                torch::requires_grad());
            const auto fast = [&] { return layer.forward(maps); };
            const auto plain = [&] { return torch::conv2d(maps, layer.weight, layer.bias, 1, 1); };
            const auto near = [](const Tensor& a, const Tensor& b) {
                return ((a - b).norm() / b.norm()).item<double>() < 1e-5;
            };
            QVERIFY(near(fast(), plain()));
            const Tensor outer = torch::randn_like(plain());
            const auto gradientsOf = [&](const Tensor& result) {
                std::vector<Tensor> inputs = layer.parameters();
                inputs.push_back(maps);
                return torch::autograd::grad({result}, inputs, {outer});
            };
            QVERIFY(std::ranges::equal(gradientsOf(fast()), gradientsOf(plain()), near));

            // Its transformed weights are kept for scoring, and must follow a change.
            const torch::NoGradGuard noGrad;
            layer.eval();
            QVERIFY(near(fast(), plain()));
            layer.weight.mul_(-2);
            QVERIFY(near(fast(), plain()));
        }
    }
    void init() { torch::manual_seed(3); }

    void correlationMatchesItsDefinition() {
        const Tensor a = torch::randn({1, 3, 4, 5}, torch::kDouble);
        const Tensor b = torch::randn_like(a);
        const Tensor result = correlate(a, b, 2, 2)[0];
        for (int i = 0; i < 9 * 4 * 5; ++i) {
            const auto [plane, y, x] = std::array{i / 20, i / 5 % 4, i % 5};
            const auto [y2, x2] = std::array{y + plane / 3 * 2 - 2, x + plane % 3 * 2 - 2};
            double sum = 0;
            for (int c = 0; c < 3 && y2 >= 0 && y2 < 4 && x2 >= 0 && x2 < 5; ++c)
                sum += a[0][c][y][x].item<double>() * b[0][c][y2][x2].item<double>();
            QCOMPARE_LT(std::abs(result[plane][y][x].item<double>() - sum / 3), 1e-12);
        }
        QVERIFY(gradientsAgree([](const Tensor& p, const Tensor& q) { return correlate(p, q, 2, 2); }, a, b));
    }

    void warpingMatchesItsDefinition() {
        const Tensor image = torch::randn({1, 1, 4, 5}, torch::kDouble);
        const Tensor flow = torch::randn({1, 2, 4, 5}, torch::kDouble) * 1.5;
        const auto at = [&](double y, double x) {
            return image[0][0][std::clamp(int(y), 0, 3)][std::clamp(int(x), 0, 4)].item<double>();
        };
        for (int i = 0; i < 4 * 5; ++i) {
            const auto [row, column] = std::array{i / 5, i % 5};
            const double x = column + flow[0][0][row][column].item<double>();
            const double y = row + flow[0][1][row][column].item<double>();
            const auto across = [&](double line) {
                return std::lerp(at(line, std::floor(x)), at(line, std::floor(x) + 1), x - std::floor(x));
            };
            const double expected = std::lerp(across(std::floor(y)), across(std::floor(y) + 1), y - std::floor(y));
            QCOMPARE_LT(std::abs(warp(image, flow)[0][0][row][column].item<double>() - expected), 1e-12);
        }
        QVERIFY(gradientsAgree(warp, image, flow));
    }

    void yoloLossMatchesItsDefinition() {
        const Tensor raw = torch::randn({1, 2, 3, 4, 7}, torch::kDouble) * 0.3;
        // Its centre is at (1.65, 0.9) in cells, and its shape is nearest to anchor 2's.
        const LabelledBox truth{Box::around(0.55F, 0.45F, 0.2F, 0.6F), 1};
        const auto sigmoid = [](double x) { return 1 / (1 + std::exp(-x)); };
        double expected = 0;
        for (int i = 0; i < 2 * 3 * 4; ++i) {
            const auto [row, column, anchor] = std::array{i / 12, i / 4 % 3, i % 4};
            const auto at = [&](int k) { return raw[0][row][column][anchor][k].item<double>(); };
            const Box box = Box::around(float((column + sigmoid(at(0))) / 3), float((row + sigmoid(at(1))) / 2),
                                        float(yolo::anchors[anchor][0] * std::exp(at(2))),
                                        float(yolo::anchors[anchor][1] * std::exp(at(3))));
            if (row == 0 && column == 1 && anchor == 2)
                expected += (2 - 0.12) * (std::pow(sigmoid(at(0)) - 0.65, 2) + std::pow(sigmoid(at(1)) - 0.9, 2) +
                                          std::pow(at(2) - std::log(0.2 / 0.19), 2) +
                                          std::pow(at(3) - std::log(0.6 / 0.65), 2)) +
                            5 * std::pow(1 - sigmoid(at(4)), 2) + 2 * std::pow(sigmoid(at(5) - at(6)), 2);
            else if (iou(box, truth.box) <= 0.6F)
                expected += std::pow(sigmoid(at(4)), 2);
        }
        QCOMPARE_LT(std::abs(yolo::loss(raw, {{truth}}).item<double>() - expected), 1e-5);
        QVERIFY(gradientsAgree(
            [&](const Tensor& map, const Tensor& scale) { return yolo::loss(map, {{truth}}) * scale; }, raw,
            torch::ones({1}, torch::kDouble)));
    }

    void flowNet2HasThePublishedSize() { QCOMPARE(FlowNet2("cpu").parameterCount(), 162'518'834); }

    void olderCheckpointsAreReadAsData() {
        const std::string bytes = readFile(test::sourceFolder() / "tests/fixtures/legacy-checkpoint.pth");
        const Safetensors file = readLegacyCheckpoint(bytes, "c");
        QCOMPARE(file.tensors.at("net.0.weight").shape, (std::vector<std::int64_t>{2, 3}));
        QCOMPARE(file.tensors.at("net.0.weight").copy<float>(), (std::vector<float>{0, 1, 2, 3, 4, 5}));
        QCOMPARE(file.tensors.at("net.0.bias").copy<float>(), (std::vector<float>{3, 4, 5}));
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            VERIFY_ERROR("c is damaged", readLegacyCheckpoint(bytes.substr(0, i), "c"));
            std::string flipped = bytes;
            flipped[i] = char(~flipped[i]);
            const std::string outcome = test::errorOf([&] { readLegacyCheckpoint(flipped, "c"); });
            QVERIFY(outcome == "(none)" || outcome.starts_with("c is damaged"));
        }
    }

    void backbonesHaveTimmsLayouts() {
        for (const std::string& name : Backbone::names()) {
            Backbone backbone({name, 2});
            for (const auto& [key, tensor] : backbone.pretrainedTensors()) {
                const Tensor values = wave(tensor.sizes());
                const bool scale = tensor.dim() == 1 && (key.ends_with("weight") || key.ends_with("running_var"));
                const double spread = tensor.dim() > 1 ? std::sqrt(6.0 / double(tensor[0].numel())) : 0.1;
                const double damping = key.ends_with("bn2.weight") || key.ends_with("bn3.weight")
                                           ? 0.15
                                           : 1; // keeps logits near real ones in size
                tensor.detach().copy_((values * spread + (scale ? 1 : 0)) * damping);
            }
            compareWithTimm(backbone, name + "/generated");
        }
    }

    void batchNormLearnsOnlyInTunedBlocksAndWhenAsked() {
        for (const bool tunesNorms : {false, true}) {
            Backbone backbone({"resnet18", 1, tunesNorms});
            backbone.runTuned(backbone.runFixed(wave({2, 64, 64, 3}))).sum().backward();
            const NamedTensors tensors = backbone.pretrainedTensors();
            for (const auto& [norm, learns] :
                 {std::pair<std::string, bool>("layer4.1.bn1", tunesNorms), {"layer4.0.bn1", false}}) {
                QCOMPARE(tensors.at(norm + ".weight").grad().defined(), learns);
                QCOMPARE(tensors.at(norm + ".running_mean").any().item<bool>(), learns);
            }
        }
    }

    void aCutBackboneTakesPretrainedBlocksAndCountsItsFeatures() {
        for (const auto& [name, blocks] : {std::pair("resnet18", 9), {"inception-v3", 12}}) {
            const NamedTensors whole = Backbone({name}).pretrainedTensors();
            for (int depth = 1; depth < blocks; ++depth) {
                const int grid = 1 + depth % 2;
                Backbone backbone({.name = name, .depth = depth, .grid = grid, .logits = true});
                for (const auto& [key, tensor] : backbone.pretrainedTensors())
                    QCOMPARE(tensor.sizes(), whole.at(key).sizes());
                const Tensor features = backbone.runTuned(backbone.runFixed(wave({1, 75, 75, 3})));
                QCOMPARE(features.size(1), backbone.features());
                QVERIFY(!features.requires_grad() && backbone.classify(features).requires_grad());
            }
        }
    }

    void backbonesMatchTimmOnItsWeights() {
        const test::ModelsIn models(fromQt(qEnvironmentVariable("AMBLE_TEST_BACKBONES", "none")));
        int compared = 0;
        for (const ModelFile& file : modelFiles())
            if (std::ranges::count(Backbone::names(), file.model) > 0 && !file.sha256.empty() &&
                findModelFile(file.name)) {
                Backbone backbone({file.model});
                restoreTensors(backbone.pretrainedTensors(),
                               Safetensors::decode(MappedFile(requireModelFile(file.name)).bytes(), file.name),
                               file.name);
                compareWithTimm(backbone, file.model + "/pretrained");
                ++compared;
            }
        if (compared == 0)
            QSKIP("AMBLE_TEST_BACKBONES names no folder of timm's weights");
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "tst_layers.moc"
