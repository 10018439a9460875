#pragma once

#include <opencv2/dnn/dnn.hpp>

#include <format>
#include <variant>

namespace amble {

inline cv::dnn::LayerParams paramsOf(const std::map<std::string, std::variant<int, double, std::string>>& values,
                                     std::vector<cv::Mat> blobs = {}) {
    cv::dnn::LayerParams params;
    for (const auto& [name, value] : values)
        std::visit([&](const auto& plain) { params.set(name, plain); }, value);
    params.blobs = std::move(blobs);
    return params;
}

/// A network for OpenCV dnn, made layer by layer. Layer 0 is its input.
class Layers {
public:
    Layers() { m_net.setInputsNames({"picture"}); }

    /// Returns the new layer's number.
    int add(const std::string& type, cv::dnn::LayerParams params, const std::vector<int>& inputs) {
        const int layer = m_net.addLayer(std::format("{}{}", type, ++m_count), type, params);
        for (int pin = 0; const int input : inputs)
            m_net.connect(input, 0, layer, pin++);
        return layer;
    }
    [[nodiscard]] const cv::dnn::Net& net() const { return m_net; }

private:
    cv::dnn::Net m_net;
    int m_count = 0;
};

} // namespace amble
