#include "core/methods/registry.h"

#include "core/base/declared.h"
#include "core/methods/flownet2_flow.h"
#include "core/methods/model_store.h"
#include "core/methods/toml_tables.h"
#include "core/vision/detection/darknet_detector.h"
#include "core/vision/detection/yolox_detector.h"
#include "core/vision/flow/raft_flow.h"
#include "core/vision/regions/aligned_flow.h"
#include "core/vision/regions/aligned_silhouettes.h"
#include "core/vision/regions/body_flow.h"
#include "core/vision/regions/colour_crops.h"
#include "core/vision/regions/padded_flow.h"
#include "core/vision/regions/whole_frames.h"

namespace amble {
namespace {

constexpr int vocPerson = 14; ///< Among PASCAL VOC's classes; COCO has people first.
constexpr auto maskNetwork = "pose_landmark_lite.tflite";

Method<Detector> darknet(const std::string& name, const std::string& stem, int leastSide, int mostSide,
                         int personClass = 0) {
    return {name, {name}, [=] {
                return makeDarknetDetector({.layout = requireModelFile(stem + ".cfg"),
                                            .weights = requireModelFile(stem + ".weights"),
                                            .personClass = personClass,
                                            .leastSide = leastSide,
                                            .mostSide = mostSide});
            }};
}

std::vector<std::string> joined(std::vector<std::string> names, const std::vector<std::string>& more) {
    names.append_range(more);
    return names;
}

Method<Representation> bodyFlow(Settings& settings) {
    const auto& flow = readFlow(settings);
    const auto margin = float(readMargin(settings));
    const auto mask = readMask(settings);
    const bool clean = settings.flag("clean", true);
    return {mask.name, joined(flow.models, mask.models),
            [&flow, mask, margin, clean] { return makeBodyFlow(flow.make(), mask.make(), margin, clean); }};
}

Method<Representation> alignedFlow(Settings& settings) {
    const auto& flow = readFlow(settings);
    const auto mask = readMask(settings, true);
    return {mask.name, joined(flow.models, mask.models),
            [&flow, mask] { return makeAlignedFlow(flow.make(), mask.make()); }};
}

Method<Representation> paddedFlow(Settings& settings) {
    const auto& flow = readFlow(settings);
    const int trim = settings.integer("trim", 5, 0, 100);
    if (!settings.flag("still_background", false))
        return {.models = flow.models, .make = [&flow, trim] { return makePaddedFlow(flow.make(), trim); }};
    const auto mask = readMask(settings);
    return {mask.name, joined(flow.models, mask.models),
            [&flow, trim, mask] { return makePaddedFlow(flow.make(), trim, mask.make()); }};
}

Method<Representation> silhouettes(Settings& settings) {
    const auto& source = settings.pick("source", segmenters());
    const int rows = settings.integer("rows", 64, 32, 256);
    const cv::Size size(settings.integer("columns", 44, 22, 256), rows);
    return {.models = source.models,
            .make = [&source, size] { return makeAlignedSilhouettes(source.make(), size); }};
}

Method<Representation> crops(Settings& settings) {
    const CropOptions options{settings.integer("side", 224, 32, 512), settings.number("steps_per_second", 5, 1, 60),
                              float(readMargin(settings)), settings.flag("box_filter", false)};
    return {.make = [options] { return makeColourCrops(options); }};
}

Method<Representation> frames(Settings& settings) {
    const int rows = settings.integer("rows", 72, 32, 1024);
    const cv::Size size(settings.integer("columns", 96, 32, 1024), rows);
    return {.make = [size, interval = settings.integer("interval", 6, 1, 1000)] {
        return makeWholeFrames(size, interval);
    }};
}

struct RepresentationKind {
    std::string name;
    /// Raised whenever the output changes, so that cached regions are made again.
    int revision;
    Method<Representation> (*read)(Settings&);
};

} // namespace

const std::vector<Method<Detector>>& detectors() {
    static const std::vector<Method<Detector>> list{
        darknet("yolo-fastest", "yolo-fastest-1.1_body", 224, 640),
        {"motion", {}, AMBLE_DECLARED(std::unique_ptr<Detector>(), makeMotionDetector)},
        darknet("yolov2", "yolov2", 608, 608),
        darknet("yolov2-tiny", "yolov2-tiny", 416, 416),
        darknet("yolov2-voc", "yolov2-voc", 416, 416, vocPerson),
        darknet("yolov2-tiny-voc", "yolov2-tiny-voc", 416, 416, vocPerson),
        {"yolox", {"yolox"}, [] { return makeYoloxDetector(requireModelFile("yolox_nano.onnx"), 416); }},
    };
    return list;
}

const std::vector<Method<FlowMethod>>& flowMethods() {
    static const std::vector<Method<FlowMethod>> list{
        {"dis", {}, [] { return makeDisFlow(); }},
        {"dis-fine", {}, [] { return makeDisFlow({.patchStride = 2, .descentSteps = 25, .refinementSteps = 10}); }},
        {"farneback", {}, makeFarnebackFlow},
        {"raft",
         {"raft"},
         [] { return makeRaftFlow(requireModelFile("optical_flow_estimation_raft_2023aug.onnx")); }},
        {"flownet2",
         {"flownet2"},
         [] { return makeFlowNet2Flow(requireModelFile("FlowNet2_checkpoint.pth.tar")); }},
    };
    return list;
}

const std::vector<Method<Segmenter>>& segmenters() {
    static const std::vector<Method<Segmenter>> list{
        {"background", {}, makeBackgroundSegmenter},
        {"graph-cut", {}, makeGraphCutSegmenter},
        {"network", {"mediapipe-pose"}, [] { return makeNetworkSegmenter(requireModelFile(maskNetwork)); }},
    };
    return list;
}

Method<Detector> readDetector(Settings& settings, std::vector<Method<Detector>> more) {
    if (!settings.values().contains("detector"))
        settings.set("detector", std::ranges::find_if(detectors(), [](const auto& method) {
                                     return missingFiles(method.models).empty();
                                 })->name);
    more.insert(more.begin(), detectors().begin(), detectors().end());
    return settings.pick("detector", more);
}

const Method<FlowMethod>& readFlow(Settings& settings) {
    return settings.pick("flow", flowMethods());
}

Method<Segmenter> readMask(Settings& settings, bool preferNetwork) {
    std::string name = settings.choice("mask", joined({"auto"}, namesOf(segmenters())));
    if (name == "auto") {
        const std::optional<Path> network = findModelFile(maskNetwork);
        if (network && !preferNetwork)
            return {name, {}, [network] { return makeAutomaticSegmenter(*network); }};
        name = network ? "network" : "background";
    }
    return *std::ranges::find(segmenters(), name, &Method<Segmenter>::name);
}

double readMargin(Settings& settings) {
    return settings.number("margin", 0.08, 0, 0.5);
}

void resolveRepresentation(Settings& settings, bool onlySilhouettes) {
    const std::string kind = lowerAscii(textOf(settings, "kind"));
    if (kind != "auto" && (kind != "aligned-flow" || !onlySilhouettes))
        return;
    settings.set("kind", onlySilhouettes ? "silhouettes" : "body-flow");
    if (onlySilhouettes) {
        settings.erase("flow");
        settings.erase("margin");
        settings.erase("mask");
        settings.erase("clean");
        settings.setDefault("rows", 32);
        settings.setDefault("columns", 22);
    }
}

Method<Representation> readRepresentation(Settings& settings) {
    static const std::vector<RepresentationKind> kinds{
        {"body-flow", 4, bodyFlow},     {"aligned-flow", 3, alignedFlow}, {"auto", 4, bodyFlow},
        {"padded-flow", 1, paddedFlow}, {"silhouettes", 2, silhouettes},  {"crops", 1, crops},
        {"frames", 1, frames},
    };
    const RepresentationKind& kind = settings.pick("kind", kinds);
    Method<Representation> method = kind.read(settings);
    Settings named = settings;
    resolveRepresentation(named, false);
    // What "auto" stands for depends on the models that are installed.
    method.name += named.signature() + std::to_string(kind.revision);
    method.settings = settings;
    return method;
}

Method<Representation> withMethods(const Method<Representation>& representation, const std::string& mask,
                                   const std::string& flow) {
    Settings settings = representation.settings;
    for (const auto& [name, value] : {std::pair("mask", mask), std::pair("flow", flow)})
        if (!value.empty() && settings.values().contains(name))
            settings.set(name, value);
    return settings.values() == representation.settings.values() ? representation : readRepresentation(settings);
}

} // namespace amble
