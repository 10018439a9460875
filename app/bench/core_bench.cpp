#include "app/bench/bench.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/base/statistics.h"
#include "core/base/vectors.h"

#include <QCoreApplication>
#include <QProcess>

namespace amble::bench {
namespace {

double medianMilliseconds(const std::function<void()>& work) {
    std::vector<double> times(15);
    for (double& time : times) {
        const Stopwatch clock;
        work();
        time = 1000 * clock.seconds();
    }
    return median(times);
}

} // namespace

void measureSearch(QJsonObject& results) {
    constexpr std::size_t length = 1344; // of the default recipe's embeddings of videos
    Random random(0);
    Vectors people(100'000, std::vector<float>(length));
    for (std::vector<float>& person : people)
        std::ranges::generate(person, [&] { return random.between(-1, 1); });
    results["search_100000_people_ms"] = medianMilliseconds([&] { largestProducts(people, people.back(), 5); });
}

void measureStart(QJsonObject& results) {
    for (const auto& [key, program] :
         {std::pair("start_command_line_ms", "/amble"), {"start_window_program_ms", "/amble-gui"}})
        results[key] = medianMilliseconds([&] {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + program, {"--version"});
            process.waitForFinished();
        });
}

} // namespace amble::bench
