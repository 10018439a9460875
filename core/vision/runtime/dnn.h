#pragma once

#include "core/base/text.h"

#include <opencv2/dnn/dnn.hpp>

#include <functional>
#include <span>

namespace amble {

/// The back end that OpenCV's networks run on here: "CUDA", "OpenVINO" or "OpenCV", the first that it was built
/// with. OpenVINO computes in bfloat16 where the processor has it; AMBLE_DNN=opencv picks float32 on the last.
std::string dnnBackEnd();

/// BGR pictures as a network takes them: at `size`, in planes of red, green and blue from 0 to 1. OpenCV's
/// blobFromImages() does the same without vector instructions.
cv::Mat blobOf(std::span<const cv::Mat> pictures, cv::Size size);

/// A network on OpenCV dnn, whose failures name the model file.
class Dnn {
public:
    Dnn(Path file, const std::function<cv::dnn::Net()>& read);
    static Dnn fromOnnx(const Path& file);
    static cv::dnn::Net readTfLite(const Path& file);

    /// Every output, or those named. They are valid until the next call.
    std::vector<cv::Mat> run(const cv::Mat& blob, const std::vector<std::string>& outputs = {});
    /// The same for several inputs, by name.
    std::vector<cv::Mat> run(const std::map<std::string, cv::Mat>& blobs,
                             const std::vector<std::string>& outputs = {});
    [[nodiscard]] const Path& file() const { return m_file; }

private:
    Path m_file;
    cv::dnn::Net m_net;
};

} // namespace amble
