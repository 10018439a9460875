#include "core/vision/runtime/mask_network.h"

#include "core/base/error.h"
#include "core/vision/runtime/layers.h"

#include <opencv2/dnn/all_layers.hpp>

namespace amble {
namespace {

constexpr int upsamplings = 5; // from 8 × 8 to the input's size

/// Copies the layers that the mask depends on, and crops their map before its last upsampling.
class MaskBranch {
public:
    explicit MaskBranch(const Path& file) : m_file(file), m_whole(Dnn::readTfLite(file)) {
        const int mask = m_whole.getLayerId("Identity_2");
        if (mask < 0 || copy(mask).upsamplings != upsamplings)
            reject();
    }
    [[nodiscard]] const cv::dnn::Net& net() const { return m_layers.net(); }

private:
    struct Copy {
        int layer = 0;
        int upsamplings = 0; ///< That lie before it.
    };

    [[noreturn]] void reject() const {
        throw Error(Fault::BadInput, "{} is not MediaPipe's pose network.", toText(m_file));
    }

    Copy copy(int original) {
        if (m_copies.contains(original))
            return m_copies.at(original);
        std::vector<int> inputs;
        int before = 0;
        for (const auto& input : m_whole.getLayerInputs(original)) {
            const Copy made = copy(m_whole.getLayerId(input->name));
            inputs.push_back(made.layer);
            before = std::max(before, made.upsamplings);
        }
        const auto layer = m_whole.getLayer(original);
        const int passed = before + (layer->type == "Resize" ? 1 : 0);
        return m_copies[original] = {add(*layer, inputs, passed), passed};
    }

    int add(const cv::dnn::Layer& layer, const std::vector<int>& inputs, int passed) {
        if (const auto* convolution = dynamic_cast<const cv::dnn::BaseConvolutionLayer*>(&layer))
            return m_layers.add("Convolution", paramsLike(*convolution), inputs);
        if (layer.type == "ReLU6")
            return m_layers.add("ReLU6", {}, inputs);
        if (layer.type == "NaryEltwise")
            return m_layers.add("NaryEltwise", paramsOf({{"operation", "add"}}), inputs);
        if (layer.type == "Resize" && passed < upsamplings)
            return addResize(inputs.at(0), {8 << passed, 8 << passed});
        if (layer.type == "Resize")
            return addResize(addHalfArea(inputs.at(0)), maskOutputArea.size());
        if (layer.type != "Padding") // the convolutions do their own
            reject();
        return inputs.at(0);
    }

    int addResize(int input, cv::Size size) {
        return m_layers.add("Resize",
                            paramsOf({{"interpolation", "bilinear"},
                                      {"half_pixel_centers", 1},
                                      {"height", size.height},
                                      {"width", size.width}}),
                            {input});
    }

    int addHalfArea(int input) {
        const std::array begin{0, 0, maskOutputArea.y / 2, maskOutputArea.x / 2};
        const std::array size{-1, -1, maskOutputArea.height / 2, maskOutputArea.width / 2};
        cv::dnn::LayerParams params;
        params.set("begin", cv::dnn::DictValue::arrayInt(begin.data(), begin.size()));
        params.set("size", cv::dnn::DictValue::arrayInt(size.data(), size.size()));
        return m_layers.add("Slice", params, {input});
    }

    static cv::dnn::LayerParams paramsLike(const cv::dnn::BaseConvolutionLayer& layer) {
        const cv::Mat& kernels = layer.blobs.at(0);
        return paramsOf({{"kernel_size", kernels.size[2]},
                         {"pad", kernels.size[2] / 2},
                         {"stride", int(layer.strides.at(0))},
                         {"group", kernels.size[1] == 1 ? kernels.size[0] : 1},
                         {"num_output", kernels.size[0]}},
                        layer.blobs);
    }

    Path m_file;
    cv::dnn::Net m_whole;
    Layers m_layers;
    std::map<int, Copy> m_copies{{0, {}}};
};

} // namespace

Dnn readMaskNetwork(const Path& tflite) {
    return {tflite, [&] { return MaskBranch(tflite).net(); }};
}

} // namespace amble
