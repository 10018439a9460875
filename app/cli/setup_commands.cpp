#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "app/cli/window_program.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/learn/ops/device.h"
#include "core/methods/first_use.h"
#include "core/methods/model_store.h"
#include "core/system/files.h"
#include "core/vision/runtime/dnn.h"
#include "core/workflows/training/demo.h"
#include "core/workflows/training/starter_training.h"

#include <QProcess>

namespace amble {
namespace {

struct DemoArguments {
    Path folder;
    bool noWindow = false;
};

bool hasDisplay() {
#ifdef __linux__
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

void demo(const DemoArguments& arguments, Console& console) {
    const Path folder = arguments.folder.empty() ? defaultDemoFolder() : arguments.folder;
    const Evaluation evaluation(runDemo(folder, {}, console.progress()), {}, console.progress());
    Json json = scoresAsJson(evaluation, {});
    json["project"] = toText(folder);
    json["synthetic"] = true;
    console.result(json, std::format("{}\nThese walkers are synthetic, and far easier to tell apart than real "
                                     "people.\nTo look at them: amble-gui {}\n",
                                     scoresAsText(evaluation, {}), toText(folder)));
    if (!arguments.noWindow && !console.json && hasDisplay() && !siblingProgram("amble-gui").isEmpty()) {
        QProcess window;
        window.setProgram(siblingProgram("amble-gui"));
        window.setArguments({toQt(absolute(folder))});
        window.setStandardOutputFile(QProcess::nullDevice());
        window.setStandardErrorFile(QProcess::nullDevice());
        window.startDetached();
    }
}

struct ModelArguments {
    std::string action = "list";
    std::vector<std::string> names;
    std::string mirror;
};

void models(const ModelArguments& arguments, Console& console) {
    if (arguments.action == "get" && arguments.names.empty())
        throw Error(Fault::Usage, "Name the models to get, as in: amble models get yolo-fastest");
    if (arguments.action == "get")
        for (const std::string& name : arguments.names)
            installModel(lowerAscii(name), arguments.mirror, console.progress());
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{{"model", "file", "installed", "licence"}};
    for (const ModelFile& file : modelFiles()) {
        const auto found = findModelFile(file.name);
        list.push_back({{"name", file.model},
                        {"file", file.name},
                        {"installed", found.has_value()},
                        {"path", found ? Json(toText(*found)) : Json()},
                        {"address", file.address},
                        {"sha256", file.sha256},
                        {"sha1", file.sha1},
                        {"licence", file.licence}});
        rows.push_back({file.model, file.name, found ? "yes" : "no", file.licence});
    }
    console.result(list,
                   columns(rows) + std::format("\nModels are kept in {}. Get one with: amble models get NAME\n",
                                               toText(modelsFolder())));
}

struct StarterArguments {
    Path file;
    StarterOptions options;
};

void makeStarter(const StarterArguments& arguments, Console& console) {
    const Stopwatch clock;
    writeFile(arguments.file, trainStarter(arguments.options, console.progress()));
    console.result({{"file", toText(arguments.file)}, {"seconds", clock.seconds()}},
                   std::format("Wrote {} in {}.\n", toText(arguments.file), describeDuration(clock.seconds())));
}

struct BenchArguments {
    Path video;
    std::string only;
    std::string pattern;
    std::string testWhere;
};

void bench(const BenchArguments& arguments, Console& console) {
    const Json results = Json::parse(
        runSibling("amble-bench",
                   {toQt(arguments.video), QString::fromStdString(arguments.only),
                    QString::fromStdString(arguments.pattern), QString::fromStdString(arguments.testWhere)},
                   QProcess::ForwardedErrorChannel));
    std::vector<std::vector<std::string>> rows;
    for (const auto& [name, value] : results.items())
        rows.push_back({name, std::format("{:.4g}", value.get<double>())});
    console.result(results, columns(rows));
}

void doctor(const std::monostate& /*arguments*/, Console& console) {
    const std::string device = chooseDevice("auto");
    Settings defaults;
    const std::string detector = readDetector(defaults).name;
    const bool cudaDnn = dnnBackEnd() == "CUDA";
    console.result(
        {{"version", AMBLE_VERSION},
         {"cores", coreCount()},
         {"training_device", device},
         {"bfloat16", hasBfloat16(device)},
         {"libtorch", torchVersion()},
         {"opencv", CV_VERSION},
         {"dnn_back_end", dnnBackEnd()},
         {"opencv_cuda_dnn", cudaDnn},
         {"default_detector", detector},
         {"models_folder", toText(modelsFolder())}},
        columns({{"Amble", AMBLE_VERSION},
                 {"Processors", std::to_string(coreCount())},
                 {"Training",
                  std::format("LibTorch {} on {}, in {}{}", torchVersion(), device,
                              hasBfloat16(device) ? "bfloat16" : "float32",
                              device == "cuda" ? "" : " (it found no CUDA device, or was built without CUDA)")},
                 {"Detection", std::format("OpenCV {} on its {} back end{}", CV_VERSION, dnnBackEnd(),
                                           cudaDnn ? "" : " (it has no CUDA dnn, or found no CUDA device)")},
                 {"Default detector",
                  detector + (detector == "motion" ? " (`amble models get yolo-fastest` gets a better one)" : "")},
                 {"Models", toText(modelsFolder())}}));
}

} // namespace

void getDefaultModels(Console& console) {
    if (keepsOwnModels())
        fetchDefaultModels({}, console.progress());
    if (const std::string cost = costOfMissingModels(); !cost.empty())
        console.note(cost);
}

void addSetupCommands(Commands& commands) {
    {
        auto [command, arguments] = commands.add("demo", "Run everything on synthetic walkers", "my-demo", demo);
        command.add_option("DIR", arguments.folder, "The project to make; by default, among your application data");
        command.add_flag("--no-window", arguments.noWindow, "Do not open the window afterwards");
    }
    {
        auto [command, arguments] = commands.add("models", "List the model files, or get them from their makers",
                                                 "get yolo-fastest", models);
        command.add_option("ACTION", arguments.action, "list or get")->check(CLI::IsMember({"list", "get"}));
        command.add_option("NAME", arguments.names, "The models to get");
        command.add_option("--mirror", arguments.mirror, "Get the files from under this address");
    }
    {
        auto [command, arguments] =
            commands.add("bench", "Time the window and the pipelines on this machine", "--json", bench);
        command.add_option("--only", arguments.only, "Take one group of measurements")
            ->check(CLI::IsMember({"pipeline", "window-pipeline", "identifying", "live", "window-live", "network",
                                   "embedding", "seeking", "annotating", "training", "opening", "search",
                                   "starting", "flow"}));
        command.add_option("VIDEO", arguments.video,
                           "The video to play, seek in and extract; by default, a synthetic one at 1080p. For "
                           "the pipelines and identifying, it may be a folder");
        command.add_option("--pattern", arguments.pattern,
                           "For the pipelines: labels from the names, as for import");
        command.add_option("--test-where", arguments.testWhere,
                           "For the pipelines: also train, and test on these walks");
    }
    {
        auto [command, arguments] =
            commands.add("make-starter", "Train the starter model again, on rendered walkers",
                         "resources/starter.safetensors", makeStarter);
        StarterOptions& options = arguments.options;
        command.add_option("OUT", arguments.file, "The file to write")->required();
        command.add_option("--people", options.people, "How many to render")
            ->check(CLI::Range(2, 100'000))
            ->capture_default_str();
        command.add_option("--steps", options.steps, "How many steps to train")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
        command.add_option("--device", options.device, "auto, cpu or cuda")->capture_default_str();
        addSetOption(command, options.settings, "Change a setting of the recipe starter");
    }
    commands.add("doctor", "Say what runs where, and why", "--json", doctor);
}

} // namespace amble
