#include "core/methods/flownet2_flow.h"

#include "core/learn/networks/flownet2.h"
#include "core/learn/ops/device.h"
#include "core/system/files.h"

#include <opencv2/imgproc.hpp>

#include <mutex>

namespace amble {
namespace {

class FlowNet2Flow final : public FlowMethod {
public:
    explicit FlowNet2Flow(std::shared_ptr<const FlowNet2> network) : m_network(std::move(network)) {}

    [[nodiscard]] bool needsColour() const override { return true; }
    [[nodiscard]] int oversampling() const override { return 3; }

    cv::Mat between(const cv::Mat& from, const cv::Mat& to) override {
        const cv::Size size(int(cv::alignSize(from.cols, 64)), int(cv::alignSize(from.rows, 64)));
        const auto padded = [&](const cv::Mat& picture) {
            cv::Mat rgb;
            cv::cvtColor(picture, rgb, cv::COLOR_BGR2RGB);
            cv::copyMakeBorder(rgb, rgb, 0, size.height - from.rows, 0, size.width - from.cols,
                               cv::BORDER_REPLICATE);
            return std::vector<uchar>(rgb.reshape(1, 1));
        };
        const std::vector<float> flow = m_network->between(padded(from), padded(to), size.height, size.width);
        return cv::Mat(flow).reshape(2, size.height)(cv::Rect({0, 0}, from.size())).clone();
    }

private:
    std::shared_ptr<const FlowNet2> m_network;
};

} // namespace

std::unique_ptr<FlowMethod> makeFlowNet2Flow(const Path& checkpoint) {
    static std::mutex mutex;
    static std::map<Path, std::weak_ptr<FlowNet2>> loaded;
    const std::scoped_lock lock(mutex);
    auto network = loaded[checkpoint].lock();
    if (!network) {
        network = std::make_shared<FlowNet2>(chooseDevice("auto"));
        network->load(MappedFile(checkpoint).bytes(), toText(checkpoint));
        loaded[checkpoint] = network;
    }
    return std::make_unique<FlowNet2Flow>(network);
}

} // namespace amble
