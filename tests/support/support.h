#pragma once

#include "core/base/error.h"
#include "core/media/video.h"
#include "core/system/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

/// Passes if the statement throws an amble::Error whose message holds the text.
#define VERIFY_ERROR(text, ...)                                                                                    \
    do {                                                                                                           \
        const std::string message = amble::test::errorOf([&] { __VA_ARGS__; });                                    \
        QVERIFY2(message.contains(text), ("The error was: " + message).c_str());                                   \
    } while (false)

/// Ends a test that needs the real data and models, as skipped, unless AMBLE_TEST_DATA names their folder.
#define REQUIRE_REAL_DATA()                                                                                        \
    if (amble::test::realData().empty())                                                                           \
    QSKIP("AMBLE_TEST_DATA is not set")

/// Starts a test that goes on from what another has left. That one runs first unless it has, so that each test can
/// be run alone. The suite's init() must call markAsRun().
#define AFTER(earlier)                                                                                             \
    do {                                                                                                           \
        if (amble::test::markAsRun(#earlier))                                                                      \
            earlier();                                                                                             \
        if (QTest::currentTestResolved())                                                                          \
            return;                                                                                                \
    } while (false)

namespace amble::test {

/// Says whether the test had not been marked before.
bool markAsRun(const char* test = QTest::currentTestFunction());

/// A folder that is removed afterwards.
class Scratch {
public:
    [[nodiscard]] Path operator/(const std::string& name) const { return fromQt(m_folder.path()) / toPath(name); }
    /// Writes a file, and returns its path.
    Path write(const std::string& name, std::string_view bytes);

private:
    QTemporaryDir m_folder;
};

/// Points AMBLE_MODELS at a folder while it lives.
class ModelsIn {
public:
    explicit ModelsIn(const Path& folder);
    ModelsIn(const ModelsIn&) = delete;
    ModelsIn& operator=(const ModelsIn&) = delete;
    ~ModelsIn();

private:
    QByteArray m_before;
};

Path realData();
Path sourceFolder();
QString ambleProgram();
QString ffmpegProgram();

/// The message of the Error that `work` throws, or "(none)".
std::string errorOf(const std::function<void()>& work);

struct Outcome {
    int status = -1;
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};
/// Waits for its end.
Outcome outcomeOf(QProcess& process);
Outcome runAmble(const std::vector<std::string>& arguments);
/// Adds --json, and throws unless the command succeeds.
QJsonDocument succeed(std::vector<std::string> arguments);
/// Splits `options` at spaces; `input` and `output` may hold them. An empty input means that `options` name it.
void runFfmpeg(const QString& before, const Path& input, const QString& after, const Path& output);

/// Frames that show their own number as a row of black and white cells.
cv::Mat numberedFrame(int number);
int numberIn(const cv::Mat& grey);

/// A track that moves right by `step` pixels a frame.
Track straightTrack(int first, int count, float x = 0, float step = 2);

} // namespace amble::test
