#include "core/vision/flow/raft_flow.h"

#include "core/base/error.h"
#include "core/vision/runtime/dnn.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr int columns = 480;
constexpr int rows = 360;

class RaftFlow final : public FlowMethod {
public:
    explicit RaftFlow(const Path& file) : m_net(Dnn::fromOnnx(file)) {}

    [[nodiscard]] bool needsColour() const override { return true; }
    [[nodiscard]] int oversampling() const override { return 5; }

    cv::Mat between(const cv::Mat& from, const cv::Mat& to) override {
        const auto blob = [](const cv::Mat& picture) {
            return cv::dnn::blobFromImage(picture, 1, {columns, rows}, {}, true);
        };
        // The other output is the same flow at an eighth of the size.
        const std::vector<cv::Mat> outputs =
            m_net.run(std::map<std::string, cv::Mat>{{"0", blob(from)}, {"1", blob(to)}});
        const auto full = std::ranges::find(outputs, std::size_t(2) * rows * columns,
                                            [](const cv::Mat& each) { return each.total(); });
        if (full == outputs.end())
            throw Error(Fault::BadInput, "{} is not RAFT for {}×{} input.", toText(m_net.file()), columns, rows);
        std::vector<cv::Mat> flow;
        cv::dnn::imagesFromBlob(*full, flow);
        cv::resize(flow[0], flow[0], from.size(), 0, 0, cv::INTER_AREA);
        return flow[0].mul(cv::Scalar(double(from.cols) / columns, double(from.rows) / rows));
    }

private:
    Dnn m_net;
};

} // namespace

std::unique_ptr<FlowMethod> makeRaftFlow(const Path& onnx) {
    return std::make_unique<RaftFlow>(onnx);
}

} // namespace amble
