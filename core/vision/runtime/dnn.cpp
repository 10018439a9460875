#include "core/vision/runtime/dnn.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/vision/runtime/unpinned.h"

#include <QString>
#include <opencv2/core/cuda.hpp>
#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

/// OpenCV's new engine ignores CUDA and OpenVINO, and does not find all of MediaPipe's outputs.
constexpr int engine = cv::dnn::ENGINE_CLASSIC;

struct BackEnd {
    const char* name;
    cv::dnn::Backend id;
    cv::dnn::Target target;
};

BackEnd bestBackEnd() {
    constexpr BackEnd plain{"OpenCV", cv::dnn::DNN_BACKEND_OPENCV, cv::dnn::DNN_TARGET_CPU};
    if (qEnvironmentVariable("AMBLE_DNN").compare("opencv", Qt::CaseInsensitive) == 0)
        return plain;
    static const BackEnd best = [&]() -> BackEnd {
        if (const auto cuda = cv::dnn::getAvailableTargets(cv::dnn::DNN_BACKEND_CUDA);
            cv::cuda::getCudaEnabledDeviceCount() > 0 && !cuda.empty())
            return {"CUDA", cv::dnn::DNN_BACKEND_CUDA,
                    std::ranges::contains(cuda, cv::dnn::DNN_TARGET_CUDA_FP16) ? cv::dnn::DNN_TARGET_CUDA_FP16
                                                                               : cv::dnn::DNN_TARGET_CUDA};
        const auto targets = cv::dnn::getAvailableTargets(cv::dnn::DNN_BACKEND_INFERENCE_ENGINE);
        if (std::ranges::contains(targets, cv::dnn::DNN_TARGET_CPU))
            return {"OpenVINO", cv::dnn::DNN_BACKEND_INFERENCE_ENGINE, cv::dnn::DNN_TARGET_CPU};
        return plain;
    }();
    return best;
}

/// Each thread starts on the first GPU.
void useOwnGpu() {
    if (bestBackEnd().id == cv::dnn::DNN_BACKEND_CUDA)
        cv::cuda::setDevice(localRank() % cv::cuda::getCudaEnabledDeviceCount());
}

void rethrowIfOutOfMemory(const cv::Exception& cause) {
    if (cause.code == cv::Error::StsNoMem)
        throw std::bad_alloc();
}

Error unusable(const Path& file, const cv::Exception& cause) {
    rethrowIfOutOfMemory(cause);
    return {Fault::BadInput, "The model {} is damaged or of another kind: {}", toText(file), cause.err};
}

} // namespace

cv::Mat blobOf(std::span<const cv::Mat> pictures, cv::Size size) {
    cv::Mat blob({int(pictures.size()), 3, size.height, size.width}, CV_32F);
    for (int i = 0; i < std::ssize(pictures); ++i) {
        cv::Mat resized;
        cv::resize(pictures[i], resized, size);
        std::vector<cv::Mat> planes;
        cv::split(resized, planes);
        for (int plane = 0; plane < 3; ++plane)
            planes.at(2 - plane).convertTo(cv::Mat(size, CV_32F, blob.ptr(i, plane)), CV_32F, 1.0 / 255);
    }
    return blob;
}

std::string dnnBackEnd() {
    return bestBackEnd().name;
}

Dnn::Dnn(Path file, const std::function<cv::dnn::Net()>& read) : m_file(std::move(file)) {

    try {
        useOwnGpu();
        m_net = read();
        m_net.setPreferableBackend(bestBackEnd().id);
        m_net.setPreferableTarget(bestBackEnd().target);
    } catch (const cv::Exception& cause) {
        throw unusable(m_file, cause);
    }
}

cv::dnn::Net Dnn::readTfLite(const Path& file) {
    return cv::dnn::readNetFromTFLite(toText(file), engine);
}

Dnn Dnn::fromOnnx(const Path& file) {
    return {file, [&] { return cv::dnn::readNetFromONNX(toText(file), engine); }};
}

std::vector<cv::Mat> Dnn::run(const cv::Mat& blob, const std::vector<std::string>& outputs) {
    return run(std::map<std::string, cv::Mat>{{"", blob}}, outputs);
}

std::vector<cv::Mat> Dnn::run(const std::map<std::string, cv::Mat>& blobs,
                              const std::vector<std::string>& outputs) {
    try {
        const Unpinned unpinned;
        useOwnGpu();
        std::vector<cv::Mat> results;
        for (const auto& [name, blob] : blobs)
            m_net.setInput(blob, name);
        m_net.forward(results, outputs.empty() ? m_net.getUnconnectedOutLayersNames() : outputs);
        return results;
    } catch (const cv::Exception& cause) {
        rethrowIfOutOfMemory(cause);
        throw Error(Fault::BadInput, "The model {} was read, but running it on {} failed: {}", toText(m_file),
                    dnnBackEnd(), cause.err);
    }
}

} // namespace amble
