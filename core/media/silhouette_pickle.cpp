#include "core/media/silhouette_pickle.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/pickle.h"
#include "core/system/files.h"
#include <QString>
#include <opencv2/imgproc.hpp>
#include <ranges>

namespace amble {

namespace {

struct Array {
    std::string_view type;
    std::vector<std::int64_t> shape;
    std::string_view bytes;
    bool byColumns = false;
    /// Protocol 2 has no opcode for bytes, so Python 3 writes them as text with a character for each.
    bool asText = false;
};

Array arrayOf(const Pickled& call) {
    const auto shapeOf = [](const Pickled* tuple) {
        return tuple->items | std::views::transform(&Pickled::number) | std::ranges::to<std::vector>();
    };
    if (const auto& items = call.items; call.text == "_frombuffer") // protocol 5
        return {items.at(1)->items.at(0)->text, shapeOf(items.at(2)), items.at(0)->text, items.at(3)->text != "C"};
    if (call.text != "_reconstruct" || !call.state)
        throw std::out_of_range("no array");
    const auto& items = call.state->items;
    const bool asText = !items.at(4)->items.empty();
    return {items[2]->items.at(0)->text, shapeOf(items[1]), (asText ? items[4]->items[0] : items[4])->text,
            items[3]->number != 0, asText};
}

class SilhouettePickle final : public Video {
public:
    SilhouettePickle(Path file, const FrameRate& rate) : m_path(std::move(file)), m_file(m_path) {
        const std::string name = toText(m_path);
        Array array;
        try {
            array = arrayOf(Unpickler(m_file.bytes()).next());
        } catch (const std::out_of_range&) {
            throw Error(Fault::BadInput, "{} is damaged, or is not a pickle of one NumPy array.", name);
        }
        if (array.shape.size() != 3 || (array.type != "u1" && array.type != "b1") || array.byColumns)
            throw Error(
                Fault::BadInput,
                "{} holds no silhouettes: they are an array of frames × height × width, of uint8, in C order.",
                name);
        if (array.shape[0] < 1)
            throw Error(Fault::BadInput, "{} holds no images.", name);
        const auto side = [&](int axis) { return int(std::clamp<std::int64_t>(array.shape[axis], 0, INT_MAX)); };
        requireFrameCount(array.shape[0], m_path);
        requireSize(side(2), side(1), m_path);
        if (array.asText)
            m_decoded = QString::fromUtf8(array.bytes).toLatin1();
        m_pixels = array.asText ? std::string_view(m_decoded) : array.bytes;
        if (std::ssize(m_pixels) != array.shape[0] * side(1) * side(2))
            throw Error(Fault::BadInput, "{} is damaged, or is not a pickle of one NumPy array.", name);
        m_gain = array.type == "b1" ? 255 : 1;
        m_info = {side(2), side(1), {}, rate.fps, rate.source};
        for (int frame = 0; frame < array.shape[0]; ++frame)
            m_info.times.push_back(frame / rate.fps);
    }

    [[nodiscard]] const VideoInfo& info() const override { return m_info; }

    cv::Mat colour(int frame) override {
        cv::Mat picture;
        cv::cvtColor(grey(frame), picture, cv::COLOR_GRAY2BGR);
        return picture;
    }

    cv::Mat grey(int frame) override {
        requireFrame(m_info, frame, m_path);
        cv::Mat picture(m_info.height, m_info.width, CV_8U);
        m_pixels.copy(picture.ptr<char>(), picture.total(), frame * picture.total());
        if (m_gain != 1)
            picture *= m_gain;
        return picture;
    }

private:
    Path m_path;
    MappedFile m_file;
    QByteArray m_decoded;
    std::string_view m_pixels;
    int m_gain = 1;
    VideoInfo m_info;
};

} // namespace

bool isPickle(const Path& file) {
    return lowerAscii(toText(file.extension())) == ".pkl";
}

std::unique_ptr<Video> openSilhouettePickle(const Path& file, const FrameRate& rate) {
    return std::make_unique<SilhouettePickle>(file, rate);
}

std::string encodeSilhouettePickle(const cv::Mat& stacked, int frames) {
    using namespace std::string_literals;
    const auto integer = [](int value) { return std::string(bytesOf<int>({&value, 1})); };
    // Protocol 3, with the module names of NumPy 1, which NumPy 2 still reads.
    const std::string blank =
        "\x80\x03"s + "cnumpy.core.multiarray\n_reconstruct\ncnumpy\nndarray\nK\0\x85"s + "C\1b\x87R";
    const std::string shape =
        "J" + integer(frames) + "J" + integer(stacked.rows / frames) + "J" + integer(stacked.cols) + "\x87";
    const std::string type = "cnumpy\ndtype\nX" + integer(2) + "u1\x89\x88\x87R(K\3X" + integer(1) + "|NNNJ" +
                             integer(-1) + "J" + integer(-1) + "K\0tb"s;
    const std::string pixels =
        "B" + integer(int(stacked.total())) + std::string(bytesOf<uchar>({stacked.data, stacked.total()}));
    return blank + "(K\1" + shape + type + "\x89" + pixels + "tb.";
}

} // namespace amble
