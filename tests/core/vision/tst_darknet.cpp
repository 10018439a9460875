// YOLOv2 on generated weights: Amble's detector against a second reading of the Darknet format, on LibTorch.

#include "core/base/hash.h"
#include "core/vision/detection/darknet_detector.h"
#include "core/vision/runtime/darknet_network.h"

#include <ATen/ATen.h>

// After LibTorch, which has a function named as Qt's macro `slots` is.
#include "tests/support/support.h"

#include <opencv2/core.hpp>

using namespace amble;

namespace {

std::string convolution(int filters, int size = 3, int groups = 1) {
    return std::format(
        "[convolutional]\nbatch_normalize=1\nfilters={}\ngroups={}\nsize={}\nstride=1\npad=1\nactivation=leaky\n",
        filters, groups, size);
}

/// How Yolo-Fastest starts: four channels, spread over more, which are then filtered one by one.
std::string narrowStart() {
    return convolution(4) + convolution(24, 1) + convolution(24, 3, 24);
}

/// YOLOv2 in small: every kind of layer that it has, and a threshold that would hide weak boxes.
std::string smallLayout(const std::string& start = {}) {
    std::string text = "[net]\nwidth=96\nheight=96\nchannels=3\n" + start;
    for (int i = 0; i < 5; ++i)
        text += convolution(8) + "[maxpool]\nsize=2\nstride=2\n";
    return text + convolution(16) + "[route]\nlayers=-3\n[reorg]\nstride=2\n[route]\nlayers=-1,-3\n" +
           "[convolutional]\nfilters=21\nsize=1\nstride=1\npad=1\nactivation=linear\n"
           "[region]\nanchors=0.3,0.6, 0.5,1.2, 1.5,1\nclasses=2\ncoords=4\nnum=3\nsoftmax=1\nthresh = .6\n";
}

/// Runs a layout on weights that it draws as it goes, and records them in Darknet's order.
class Reference {
public:
    Reference(const std::string& layout, const at::Tensor& image) : m_side(float(image.size(2))) {
        std::vector<Labels> sections;
        for (const std::string& line : split(layout, '\n')) {
            if (line.starts_with('['))
                sections.push_back({{"type", trimmed(line)}});
            else if (const auto parts = split(line, '='); parts.size() == 2 && !line.starts_with('#'))
                sections.back()[trimmed(parts[0])] = trimmed(parts[1]);
        }
        for (const Labels& section : std::span(sections).subspan(1, sections.size() - 2))
            m_outputs.push_back(apply(section, m_outputs.empty() ? image : m_outputs.back()));
        decode(sections.back());
    }

    std::string weights{bytesOf<std::int32_t>(std::array{0, 2, 0, 0, 0})};
    std::vector<Detection> people;

private:
    at::Tensor recorded(const at::Tensor& values) {
        weights += bytesOf<float>({values.const_data_ptr<float>(), std::size_t(values.numel())});
        return values;
    }

    at::Tensor convolve(const Labels& layer, const at::Tensor& x) {
        const int filters = std::stoi(layer.at("filters"));
        const int size = std::stoi(layer.at("size"));
        const auto perFilter = [&](const at::Tensor& values) { return recorded(values).view({1, -1, 1, 1}); };
        const at::Tensor bias = perFilter(at::randn({filters}) * 0.3);
        at::Tensor scale = at::ones({1});
        at::Tensor mean = at::zeros({1});
        if (layer.contains("batch_normalize")) {
            scale = perFilter(at::rand({filters}) * 0.4 + 0.7);
            mean = perFilter(at::randn({filters}) * 0.1);
            scale = scale / (perFilter(at::rand({filters}) * 0.4 + 0.8) + 1e-6).sqrt();
        }
        const int groups = layer.contains("groups") ? std::stoi(layer.at("groups")) : 1;
        const std::int64_t inputs = x.size(1) / groups;
        const at::Tensor kernel =
            recorded(at::randn({filters, inputs, size, size}) * std::sqrt(1.5 / double(inputs * size * size)));
        const at::Tensor y = (at::conv2d(x, kernel, {}, 1, size / 2, 1, groups) - mean) * scale + bias;
        return layer.at("activation") == "leaky" ? at::leaky_relu(y, 0.1) : y;
    }

    /// Darknet reads the input as if it had a quarter of the channels and twice the size.
    static at::Tensor reorganise(const at::Tensor& x) {
        const auto [channels, height, width] = std::array{x.size(1), x.size(2), x.size(3)};
        const at::Tensor index = at::arange(x.numel());
        const at::Tensor column = index % width;
        const at::Tensor row = index.floor_divide(width) % height;
        const at::Tensor channel = index.floor_divide(width * height);
        const at::Tensor offset = channel.floor_divide(channels / 4);
        const at::Tensor source =
            2 * column + offset % 2 +
            2 * width * (2 * row + offset.floor_divide(2) + 2 * height * (channel % (channels / 4)));
        return x.flatten().index_select(0, source).view({1, 4 * channels, height / 2, width / 2});
    }

    at::Tensor apply(const Labels& layer, const at::Tensor& x) {
        const std::string type = layer.at("type");
        if (type == "[convolutional]")
            return convolve(layer, x);
        if (type == "[maxpool]")
            return at::max_pool2d(x, 2);
        if (type == "[reorg]")
            return reorganise(x);
        std::vector<at::Tensor> routed;
        for (const std::string& offset : split(layer.at("layers"), ','))
            routed.push_back(m_outputs.end()[std::stoi(offset)]);
        return at::cat(routed, 1);
    }

    void decode(const Labels& region) {
        const auto anchors = split(region.at("anchors"), ',');
        const auto cells = m_outputs.back().size(2);
        const at::Tensor rows =
            m_outputs.back().view({std::ssize(anchors) / 2, -1, cells * cells}).transpose(1, 2).flatten(0, 1);
        const at::Tensor scores = rows.select(1, 4).sigmoid() * rows.slice(1, 5).softmax(1).select(1, 0);
        const float pixels = m_side / float(cells);
        for (std::int64_t i = 0; i < rows.size(0); ++i) {
            const auto raw = [&](int column) { return rows[i][column].item<float>(); };
            const auto centre = [&](int column, std::int64_t cell) {
                return (float(cell % cells) + 1 / (1 + std::exp(-raw(column)))) * pixels;
            };
            const auto size = [&](int column) {
                return std::exp(raw(column)) * std::stof(anchors[i / (cells * cells) * 2 + column - 2]) * pixels;
            };
            people.push_back(
                {Box::around(centre(0, i), centre(1, i / cells), size(2), size(3)), scores[i].item<float>()});
        }
        std::ranges::sort(people, std::greater(), &Detection::score);
    }

    float m_side;
    std::vector<at::Tensor> m_outputs;
};

} // namespace

class DarknetTest : public QObject {
    Q_OBJECT

    static void compare(const std::string& layout, int side, float threshold, float slack) {
        at::manual_seed(2);
        const at::Tensor bytes = at::randint(256, {side, side, 3}, at::kByte);
        const Reference reference(layout, (bytes.flip(2).permute({2, 0, 1}).unsqueeze(0) / 255.0).contiguous());

        std::vector<Detection> expected;
        for (const Detection& each : reference.people)
            if (each.score >= threshold && std::ranges::none_of(expected, [&](const Detection& kept) {
                    return iou(kept.box, each.box) > 0.4F;
                }))
                expected.push_back(each);

        test::Scratch scratch;
        const auto detector = makeDarknetDetector(
            {scratch.write("y.cfg", layout), scratch.write("y.weights", reference.weights), 0, side, side});
        const auto found = detector->detect({cv::Mat(side, side, CV_8UC3, bytes.data_ptr())}, threshold);
        QCOMPARE_GE(expected.size(), 3U);
        QCOMPARE(found.size(), expected.size());
        for (const Detection& each : expected)
            QVERIFY(std::ranges::any_of(found, [&](const Detection& other) {
                return iou(other.box, each.box) > 1 - 10 * slack && std::abs(other.score - each.score) < slack;
            }));
    }

private slots:
    void init() { qputenv("AMBLE_DNN", "opencv"); }

    void aSmallNetworkAgrees() { compare(smallLayout(), 96, 0.1F, 1e-4F); }

    void theFastestBackEndAgreesToBfloat16() {
        qunsetenv("AMBLE_DNN");
        compare(smallLayout(), 96, 0.1F, 1.F / 256);
    }

    void layersOfFourFiltersAgree() {
        for (const std::string& start :
             {narrowStart(), convolution(4) + convolution(4, 1), convolution(4) + convolution(4, 3, 4),
              convolution(4) + convolution(8) + "[route]\nlayers=-1,-2\n"})
            compare(smallLayout(start), 96, 0.1F, 1e-4F);
    }

    /// These maps take 113 MB, so OpenVINO fuses their layers on any processor where it would for a video's frame.
    void theFastestBackEndTakesPicturesBeyondTheCache() {
        at::manual_seed(2);
        const std::string layout = smallLayout(narrowStart());
        test::Scratch scratch;
        const Path layoutFile = scratch.write("y.cfg", layout);
        const Path weightsFile = scratch.write("y.weights", Reference(layout, at::rand({1, 3, 32, 32})).weights);
        cv::Mat blob(std::vector{1, 3, 768, 768}, CV_32F);
        cv::RNG(1).fill(blob, cv::RNG::UNIFORM, 0, 1);
        const auto boxes = [&] { return readDarknet(layoutFile, weightsFile).run(blob)[0].colRange(0, 5).clone(); };
        const cv::Mat plain = boxes();
        qunsetenv("AMBLE_DNN");
        QCOMPARE_LT(cv::norm(boxes(), plain) / cv::norm(plain), 0.03);
    }

    void damagedFilesAreRefused() {
        const std::string layout = smallLayout();
        const std::string weights = Reference(layout, at::rand({1, 3, 32, 32})).weights;
        test::Scratch scratch;
        const auto read = [&](const std::string& cfg, const std::string& bytes) {
            readDarknet(scratch.write("y.cfg", cfg), scratch.write("y.weights", bytes));
        };
        const auto changed = [&](const char* from, const char* to) {
            return QString::fromStdString(layout).replace(from, to).toStdString();
        };
        VERIFY_ERROR("y.weights is cut short", read(layout, weights.substr(0, weights.size() - 1)));
        VERIFY_ERROR("y.weights is cut short", read(layout, "short"));
        VERIFY_ERROR("y.weights has 4 bytes more", read(layout, weights + "more"));
        VERIFY_ERROR("not a number", read(layout, std::string(weights).replace(20, 4, 4, '\xff')));
        VERIFY_ERROR("y.cfg, line 1: this is no Darknet layout", read("<html>", weights));
        VERIFY_ERROR("y.cfg, line 5: Amble cannot use the layer [convolutional] with filters=-8",
                     read(changed("filters=8", "filters=-8"), weights));
        VERIFY_ERROR("layers=-30", read(changed("layers=-3", "layers=-30"), weights));
        VERIFY_ERROR("classes=3", read(changed("classes=2", "classes=3"), weights));
        VERIFY_ERROR("[lstm]", read(changed("[reorg]", "[lstm]"), weights));
    }

    void aFailureToRunIsNotBlamedOnTheFile() {
        test::Scratch scratch;
        Dnn net =
            readDarknet(scratch.write("y.cfg", smallLayout()),
                        scratch.write("y.weights", Reference(smallLayout(), at::rand({1, 3, 32, 32})).weights));
        VERIFY_ERROR("was read, but running it on OpenCV failed",
                     net.run(cv::Mat(std::vector{1, 2, 32, 32}, CV_32F, cv::Scalar(0))));
    }

    void theMakersLayoutAgrees() {
        REQUIRE_REAL_DATA();
        compare(readTextFile(test::realData() / "models/yolov2/yolov2-voc.cfg"), 416, 0.03F, 1e-4F);
    }
};

QTEST_GUILESS_MAIN(DarknetTest)
#include "tst_darknet.moc"
