#include "core/vision/runtime/darknet_network.h"

#include "core/base/error.h"
#include "core/system/files.h"

#include <QRegularExpression>

#include <cstring>

namespace amble {
namespace {

/// OpenCV zeroes class scores under the layout's `thresh`, which would hide the weak boxes that tracking uses.
std::string withLowThreshold(const std::string& layout) {
    std::string lowered;
    for (const std::string& line : split(layout, '\n')) {
        const std::string key = trimmed(line.substr(0, line.find('=')));
        if (key != "thresh")
            lowered += line + "\n";
        if (key == "[region]" || key == "[yolo]")
            lowered += "thresh=0.02\n";
    }
    return lowered;
}

cv::dnn::Net parse(const std::string& layout, const std::string& weights) {
    return cv::dnn::readNetFromDarknet(layout.data(), layout.size(), weights.data(), weights.size());
}

/// Three numbers of a version, then a count that has eight bytes from version 0.2 on.
std::size_t headerSize(const std::string& weights) {
    std::array<std::uint32_t, 2> version{};
    std::memcpy(version.data(), weights.data(), std::min(sizeof version, weights.size()));
    return version[0] * 10 + version[1] >= 2 ? 20 : 16;
}

std::size_t bytesNeeded(const cv::dnn::Net& net, const std::string& weights) {
    std::size_t needed = headerSize(weights);
    for (const auto& name : net.getLayerNames())
        if (const auto layer = net.getLayer(name); layer->type != "Region")
            for (const cv::Mat& blob : layer->blobs)
                needed += blob.total() * blob.elemSize();
    return needed;
}

/// The weights for `net` with eight filters wherever it has four. Those added, and what reads them, are zero.
std::string widenedWeights(const cv::dnn::Net& net, const std::string& weights) {
    const auto widened = [](std::size_t channels) { return channels == 4 ? 8 : channels; };
    std::size_t read = headerSize(weights);
    std::string wide = weights.substr(0, read);
    const auto copyChannels = [&](std::size_t channels, std::size_t bytesEach) {
        wide.append(weights, read, channels * bytesEach).append((widened(channels) - channels) * bytesEach, '\0');
        read += channels * bytesEach;
    };
    for (const auto& name : net.getLayerNames()) {
        const auto layer = net.getLayer(name);
        if (layer->type != "Convolution")
            continue;
        const cv::Mat& kernels = layer->blobs.front();
        const std::size_t filters = kernels.size[0];
        const std::size_t inputs = kernels.size[1];
        // Before the kernels come biases, and with batch norm also scales, means and variances.
        for (int vectors = layer->blobs.size() > 1 ? 1 : 4; vectors > 0; --vectors)
            copyChannels(filters, sizeof(float));
        for (std::size_t filter = 0; filter < filters; ++filter)
            copyChannels(inputs, kernels.step[1]);
        wide.append((widened(filters) - filters) * widened(inputs) * kernels.step[1], '\0');
    }
    return wide;
}

/// On processors without AVX-512, OpenVINO 2026.0 fuses a 1 × 1 convolution with the next one where their pictures
/// pass half of the L3 cache, and then cannot compile it if it reads four channels, as two in Yolo-Fastest do.
/// With eight, the results and the speed are the same.
cv::dnn::Net withoutFourChannels(const cv::dnn::Net& net, const std::string& layout, const std::string& weights) {
    static const QRegularExpression four(R"(\bfilters *= *4\b)");
    const std::string wideLayout = QString::fromStdString(layout).replace(four, "filters=8").toStdString();
    if (wideLayout == layout)
        return net;
    const std::string wideWeights = widenedWeights(net, weights);
    const cv::dnn::Net wide = parse(wideLayout, wideWeights);
    // They do not fit where a layout joins or groups such channels.
    return bytesNeeded(wide, wideWeights) == wideWeights.size() ? wide : net;
}

} // namespace

Dnn readDarknet(const Path& layoutFile, const Path& weightsFile) {
    return {weightsFile, [&] {
                const std::string layout = withLowThreshold(readTextFile(layoutFile));
                const std::string weights = readFile(weightsFile);
                const cv::dnn::Net net = parse(layout, weights);
                // OpenCV reads past the end of a short file without a word.
                if (const std::size_t needed = bytesNeeded(net, weights); weights.size() < needed)
                    throw Error(Fault::BadInput, "The model {} is cut short: it has {} bytes, and {} needs {}.",
                                toText(weightsFile), weights.size(), toText(layoutFile.filename()), needed);
                return withoutFourChannels(net, layout, weights);
            }};
}

} // namespace amble
