#include "core/vision/runtime/darknet_network.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "core/vision/runtime/darknet_layout.h"
#include "core/vision/runtime/layers.h"

#include <cstring>
#include <numeric>

namespace amble {
namespace {

using cv::dnn::LayerParams;

constexpr int mostChannels = 1 << 14;

/// The floats of a weights file, in order.
class Weights {
public:
    Weights(const Path& file, const Path& layout)
        : m_file(toText(file)), m_layout(toText(layout.filename())), m_mapped(file), m_rest(m_mapped.bytes()) {
        // Three numbers of a version, then a count that has eight bytes from version 0.2 on.
        std::array<std::uint32_t, 3> version{};
        std::memcpy(version.data(), take(sizeof version).data(), sizeof version);
        take(version[0] * 10 + version[1] >= 2 ? 8 : 4);
    }

    cv::Mat next(const std::vector<int>& shape) {
        const std::string_view bytes =
            take(std::accumulate(shape.begin(), shape.end(), sizeof(float), std::multiplies()));
        cv::Mat values(shape, CV_32F);
        std::memcpy(values.data, bytes.data(), bytes.size());
        if (!cv::checkRange(values))
            throw Error(Fault::BadInput, "The model {} is damaged: a weight is not a number.", m_file);
        return values;
    }

    void requireEnd() const {
        if (!m_rest.empty())
            throw Error(Fault::BadInput,
                        "The model {} has {} bytes more than {} needs, so they do not belong together.", m_file,
                        m_rest.size(), m_layout);
    }

private:
    std::string_view take(std::size_t count) {
        if (count > m_rest.size())
            throw Error(Fault::BadInput, "The model {} is cut short: it has {} bytes, and {} needs more.", m_file,
                        m_mapped.bytes().size(), m_layout);
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }

    std::string m_file;
    std::string m_layout;
    MappedFile m_mapped;
    std::string_view m_rest;
};

/// A layer of OpenCV's network, and how many channels it gives.
struct Output {
    int layer = 0;
    int channels = 3;
};

/// Adds OpenCV's layers for each of Darknet's.
class Builder : public Layers {
public:
    Builder(const Path& layout, const Path& weights) : m_weights(weights, layout) {

        for (const DarknetSection& section : DarknetSection::readLayers(layout))
            m_outputs.push_back(build(section, m_outputs.empty() ? Output() : m_outputs.back()));
        m_weights.requireEnd();
    }

private:
    /// The earlier layers that a key lists. Negative numbers count back from this one.
    [[nodiscard]] std::vector<Output> listed(const DarknetSection& section, const std::string& key) const {
        std::vector<Output> outputs;
        for (const float number : section.numbers(key)) {
            const auto place = std::ptrdiff_t(number) + (number < 0 ? std::ssize(m_outputs) : 0);
            if (place < 0 || place >= std::ssize(m_outputs))
                section.reject(key);
            outputs.push_back(m_outputs[place]);
        }
        if (outputs.empty())
            section.reject(key);
        return outputs;
    }

    int activate(const DarknetSection& section, int layer) {
        if (section.text("activation") == "leaky")
            return add("ReLU", paramsOf({{"negative_slope", 0.1}}), {layer});
        if (section.text("activation") != "linear")
            section.reject("activation");
        return layer;
    }

    Output convolution(const DarknetSection& section, Output input) {
        const int filters = section.integer("filters", 1, mostChannels);
        const int size = section.integer("size", 1, 31);
        const int groups = section.integer("groups", 1, mostChannels, 1);
        if (input.channels % groups != 0 || filters % groups != 0)
            section.reject("groups");
        cv::Mat_<float> bias = m_weights.next({1, filters});
        const bool normalised = section.integer("batch_normalize", 0, 1, 0) == 1;
        const cv::Mat_<float> norm =
            normalised ? m_weights.next({3, filters}) : cv::Mat(); // scales, means, variances
        cv::Mat kernels = m_weights.next({filters, input.channels / groups, size, size});
        for (int filter = 0; normalised && filter < filters; ++filter) {
            const float scale = norm(0, filter) / std::sqrt(norm(2, filter) + 1e-6F);
            bias(filter) -= scale * norm(1, filter);
            for (float& weight : std::span(kernels.ptr<float>(filter), kernels.total() / filters))
                weight *= scale;
        }
        // Without AVX-512, OpenVINO fuses a 1 × 1 convolution with the next where their maps pass half of the L3
        // cache, and then has no kernel for four input channels. So it gets them twice, with zeros for the second.
        if (size == 1 && groups == 1 && input.channels == 4) {
            input.layer = add("Concat", paramsOf({{"axis", 1}}), {input.layer, input.layer});
            cv::copyMakeBorder(kernels.reshape(1, {filters, 4}), kernels, 0, 0, 0, 4, cv::BORDER_CONSTANT);
            kernels = kernels.reshape(1, {filters, 8, 1, 1});
        }
        const int padding =
            section.integer("pad", 0, 1, 0) == 1 ? size / 2 : section.integer("padding", 0, size, 0);
        const LayerParams params = paramsOf({{"kernel_size", size},
                                             {"pad", padding},
                                             {"stride", section.integer("stride", 1, 32, 1)},
                                             {"group", groups},
                                             {"num_output", filters},
                                             {"bias_term", 1}},
                                            {kernels, bias});
        return {activate(section, add("Convolution", params, {input.layer})), filters};
    }

    int maxPool(const DarknetSection& section, int input) {
        const int size = section.integer("size", 1, 31);
        // Darknet pads by one less than the size in all, and puts the odd pixel last.
        const int before = (size - 1) / 2;
        const int after = size / 2;
        return add("Pooling",
                   paramsOf({{"pool", "max"},
                             {"kernel_size", size},
                             {"stride", section.integer("stride", 1, 32, 1)},
                             {"pad_l", before},
                             {"pad_t", before},
                             {"pad_r", after},
                             {"pad_b", after},
                             {"ceil_mode", 0}}),
                   {input});
    }

    Output route(const DarknetSection& section) {
        static_cast<void>(section.integer("groups", 1, 1, 1));
        std::vector<int> layers;
        int channels = 0;
        for (const Output each : listed(section, "layers")) {
            layers.push_back(each.layer);
            channels += each.channels;
            if (channels > mostChannels)
                section.reject("layers");
        }
        return {layers.size() == 1 ? layers[0] : add("Concat", paramsOf({{"axis", 1}}), layers), channels};
    }

    /// [region] measures its anchors in cells. [yolo] measures them in pixels, and so also reads the picture.
    int detections(const DarknetSection& section, Output input) {
        const bool yolo = section.type() == "yolo";
        const std::vector<float> all = section.numbers("anchors");
        std::vector<float> anchors = section.text("mask").empty() ? all : std::vector<float>();
        for (const float place : section.numbers("mask")) {
            if (place < 0 || 2 * std::size_t(place) + 1 >= all.size())
                section.reject("mask");
            anchors.append_range(std::span(all).subspan(2 * std::size_t(place), 2));
        }
        const int classes = section.integer("classes", 1, mostChannels);
        if (std::ssize(anchors) * (5 + classes) != 2 * std::ptrdiff_t(input.channels))
            section.reject("classes");
        const std::vector<float> stretch = section.numbers("scale_x_y");
        const LayerParams params =
            paramsOf({{"classes", classes},
                      {"anchors", int(anchors.size() / 2)},
                      {yolo ? "logistic" : "softmax", 1},
                      {"scale_x_y", stretch.empty() ? 1.0 : double(stretch[0])},
                      {"thresh", 0.02}, // the layout's own would hide the weak boxes that tracking uses
                      {"nms_threshold", 0.0}},
                     {cv::Mat(1, int(anchors.size()), CV_32F, anchors.data()).clone()});
        constexpr std::array channelsLast{0, 2, 3, 1};
        LayerParams order;
        order.set("order", cv::dnn::DictValue::arrayInt(channelsLast.data(), channelsLast.size()));
        const int cells = add("Permute", order, {input.layer});
        return add("Region", params, yolo ? std::vector{cells, 0} : std::vector{cells});
    }

    Output build(const DarknetSection& section, Output input) {
        const std::string& type = section.type();
        if (type == "convolutional")
            return convolution(section, input);
        if (type == "maxpool")
            return {maxPool(section, input.layer), input.channels};
        if (type == "route")
            return route(section);
        if (type == "dropout")
            return input;
        if (type == "region" || type == "yolo")
            return {detections(section, input), input.channels};
        if (type == "shortcut") {
            const Output other = listed(section, "from").front();
            if (other.channels != input.channels)
                section.reject("from");
            return {activate(section, add("Eltwise", paramsOf({{"operation", "sum"}}), {input.layer, other.layer})),
                    input.channels};
        }
        if (type != "upsample" && type != "reorg")
            section.reject("type");
        const int stride = section.integer("stride", 1, 8, 2);
        if (type == "upsample")
            return {add("Resize", paramsOf({{"zoom_factor", stride}, {"interpolation", "nearest"}}), {input.layer}),
                    input.channels};
        if (input.channels > mostChannels)
            section.reject("stride");
        return {add("Reorg", paramsOf({{"reorg_stride", stride}}), {input.layer}),
                input.channels * stride * stride};
    }

    Weights m_weights;

    std::vector<Output> m_outputs; ///< One for each section so far.
};

} // namespace

Dnn readDarknet(const Path& layoutFile, const Path& weightsFile) {
    return {weightsFile, [&] { return cv::dnn::Net(Builder(layoutFile, weightsFile).net()); }};
}

} // namespace amble
