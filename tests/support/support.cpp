#include "tests/support/support.h"

#include "core/vision/runtime/opencv_setup.h"

#include <QProcess>
#include <opencv2/core.hpp>

#include <set>

using amble::setUpOpenCv;
Q_COREAPP_STARTUP_FUNCTION(setUpOpenCv)

namespace amble::test {
namespace {

constexpr int bits = 8;
constexpr int cell = 16;

Outcome run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    return outcomeOf(process);
}

/// QTRY_VERIFY and its kind give up after five seconds, which a busy machine can need.
void waitLonger() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 11, 0)
    QTest::defaultTryTimeout = std::chrono::minutes(2);
#endif
}
Q_COREAPP_STARTUP_FUNCTION(waitLonger)

} // namespace

Path Scratch::write(const std::string& name, std::string_view bytes) {
    writeFile(*this / name, bytes);
    return *this / name;
}

ModelsIn::ModelsIn(const Path& folder) : m_before(qgetenv("AMBLE_MODELS")) {
    qputenv("AMBLE_MODELS", toText(folder));
}

ModelsIn::~ModelsIn() {
    qputenv("AMBLE_MODELS", m_before);
}

bool markAsRun(const char* test) {
    static std::set<std::string> marked;
    return marked.insert(test).second;
}

Path realData() {
    return fromQt(qEnvironmentVariable("AMBLE_TEST_DATA"));
}

Path sourceFolder() {
    return SOURCE_FOLDER;
}

QString ambleProgram() {
    return AMBLE_PROGRAM;
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
        return "(none)";
    } catch (const Error& failure) {
        return failure.what();
    }
}

Outcome outcomeOf(QProcess& process) {
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome runAmble(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    return run(ambleProgram(), words);
}

QJsonDocument succeed(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = runAmble(arguments);
    if (outcome.status != 0 || outcome.json().isNull())
        throw std::runtime_error(join(arguments, " ") + ": " + outcome.errors.toStdString());
    return outcome.json();
}

QString ffmpegProgram() {
    return FFMPEG_PROGRAM;
}

void runFfmpeg(const QString& before, const Path& input, const QString& after, const Path& output) {
    QStringList words = ("-v error -y " + before).split(' ', Qt::SkipEmptyParts);
    if (!input.empty())
        words << "-i" << toQt(input);
    words << "-threads" << "1" << "-x264-params" << "cpu-independent=1"; // the same clip in every run
    const Outcome outcome = run(FFMPEG_PROGRAM, words + after.split(' ', Qt::SkipEmptyParts) << toQt(output));
    if (outcome.status != 0)
        throw std::runtime_error("ffmpeg failed: " + outcome.errors.toStdString());
}

cv::Mat numberedFrame(int number) {
    cv::Mat frame(4 * cell, bits * cell, CV_8UC3, cv::Scalar::all(128));
    for (int bit = 0; bit < bits; ++bit)
        frame(cv::Rect(bit * cell, 0, cell, cell)) = cv::Scalar::all((number >> bit) % 2 * 255);
    return frame;
}

int numberIn(const cv::Mat& grey) {
    int number = 0;
    for (int bit = 0; bit < bits; ++bit)
        number += grey.at<uchar>(grey.rows / 8, (2 * bit + 1) * grey.cols / (2 * bits)) > 160 ? 1 << bit : 0;
    return number;
}

Track straightTrack(int first, int count, float x, float step) {
    Track track{.first = first};
    for (int frame = first; frame < first + count; ++frame)
        track.boxes.push_back({{x + step * float(frame), 20, 40, 100}, 0.9F, Origin::Detected});
    return track;
}

} // namespace amble::test
