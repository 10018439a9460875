#include "core/media/image_folder.h"

#include "core/base/error.h"
#include "core/system/files.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <ranges>
#include <set>

#include <QtEndian>

namespace amble {
namespace {

constexpr auto sequenceFile = "seqinfo.ini";

/// A value of the folder's seqinfo.ini. Like Python's configparser, with which MOTChallenge's tools read the file,
/// it ignores the case of keys and takes `=` or `:`.
std::string sequenceValue(const Path& folder, const std::string& key) {
    if (!exists(folder / sequenceFile))
        return {};
    for (const std::string& line : split(readTextFile(folder / sequenceFile), '\n'))
        if (const auto mark = line.find_first_of("=:");
            mark != std::string::npos && lowerAscii(trimmed(line.substr(0, mark))) == key)
            return trimmed(line.substr(mark + 1));
    return {};
}

FrameRate rateOf(const Path& folder) {
    // The folder of frames may have been named in place of the sequence that holds it.
    const Path parent = absolute(folder / "").parent_path().parent_path();
    const bool inSequence = exists(parent / sequenceFile) && !exists(folder / sequenceFile);
    const Path sequence = inSequence ? parent : folder;
    const std::string text = sequenceValue(sequence, "framerate");
    if (text.empty())
        return {};
    bool isNumber = false;
    const double fps = QString::fromStdString(text).replace(',', '.').toDouble(&isNumber);
    if (!isNumber)
        throw Error(Fault::BadInput, "{}: frameRate is '{}', which is no number.", toText(sequence / sequenceFile),
                    text);
    return {fps, sequenceFile};
}

/// Where most names count up by one, a jump in the numbers means missing frames, and the time jumps with it.
std::vector<double> timesOf(const std::vector<Path>& files, double fps) {
    std::vector<long long> numbers(files.size());
    std::ranges::transform(files, numbers.begin(),
                           [](const Path& file) { return lastNumberIn(toText(file.stem())); });
    std::size_t byOne = 0;
    bool rising = numbers.front() >= 0;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        byOne += numbers[i] == numbers[i - 1] + 1 ? 1 : 0;
        rising = rising && numbers[i] > numbers[i - 1];
    }
    const bool counted = rising && 2 * byOne >= numbers.size() && numbers.back() - numbers.front() < maxFrameCount;
    std::vector<double> times(files.size());
    for (std::size_t i = 0; i < times.size(); ++i)
        times[i] = (counted ? double(numbers[i] - numbers.front()) : double(i)) / fps;
    return times;
}

cv::Mat readImage(const Path& file, cv::ImreadModes mode) {
    requireFileSize(file, maxImageBytes, phrase("an image"));
    std::string bytes = readFile(file);
    // A small PNG can unpack to gigabytes, and OpenCV cannot be asked for the size alone.
    if (bytes.starts_with("\x89PNG") && bytes.size() > 24)
        requireSize(qFromBigEndian<qint32>(&bytes[16]), qFromBigEndian<qint32>(&bytes[20]), file);
    cv::Mat image;
    try {
        image = cv::imdecode(cv::Mat(1, int(bytes.size()), CV_8U, bytes.data()), mode);
    } catch (const cv::Exception&) {
        image.release();
    }
    if (image.empty())
        throw Error(Fault::BadInput, "{} is damaged or is no image.", toText(file));
    requireSize(image.cols, image.rows, file);
    return image;
}

class ImageFolder final : public Video {
public:
    ImageFolder(Path folder, const FrameRate& rate) : m_folder(std::move(folder)), m_files(listFrames(m_folder)) {
        if (m_files.empty())
            throw Error(Fault::BadInput, "{} holds no images.", toText(m_folder));
        if (std::isnan(rate.fps) || rate.fps < minFrameRate || rate.fps > maxFrameRate)
            throw Error(Fault::BadInput, "{}: the frame rate ({}) is {}; it must be from {} to {}.",
                        toText(m_folder), rate.source, rate.fps, minFrameRate, maxFrameRate);
        const cv::Mat first = readImage(m_files.front(), cv::IMREAD_GRAYSCALE);
        m_info = {first.cols, first.rows, timesOf(m_files, rate.fps), rate.fps, rate.source};
    }

    [[nodiscard]] const VideoInfo& info() const override { return m_info; }
    cv::Mat colour(int frame) override { return read(frame, cv::IMREAD_COLOR); }
    cv::Mat grey(int frame) override { return read(frame, cv::IMREAD_GRAYSCALE); }

private:
    cv::Mat read(int frame, cv::ImreadModes mode) {
        requireFrame(m_info, frame, m_folder);
        cv::Mat image = readImage(m_files[frame], mode);
        if (const cv::Size size(m_info.width, m_info.height); image.size() != size)
            cv::resize(image, image, size, 0, 0, cv::INTER_AREA);
        return image;
    }

    Path m_folder;
    std::vector<Path> m_files;
    VideoInfo m_info;
};

} // namespace

bool isImage(const Path& file) {
    static const std::set<std::string> extensions{".png",  ".jpg", ".jpeg", ".bmp", ".tif",
                                                  ".tiff", ".pgm", ".ppm",  ".webp"};
    return extensions.contains(lowerAscii(toText(file.extension())));
}

std::vector<Path> listFrames(const Path& folder) {
    Path images = folder;
    const Path named = toPath(sequenceValue(folder, "imdir")).filename();
    std::error_code failure;
    if (const Path inner = folder / (named.empty() ? "img1" : named); is_directory(inner, failure))
        images = inner;
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(images, failure))
        if (std::string name = toText(entry.path().filename());
            !name.starts_with('.') && isImage(entry.path()) && entry.is_regular_file())
            names.push_back(std::move(name));
    if (failure)
        throw Error(Fault::BadInput, "Cannot read {}: {}.", toText(images), failure.message());
    std::ranges::sort(names, naturalLess);
    return names | std::views::transform([&](const std::string& name) { return images / toPath(name); }) |
           std::ranges::to<std::vector>();
}

std::unique_ptr<Video> openImageFolder(const Path& folder, const std::optional<FrameRate>& rate) {
    return std::make_unique<ImageFolder>(folder, rate ? *rate : rateOf(folder));
}

} // namespace amble
