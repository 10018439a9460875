// COCO's instances, with tracks and labels in `attributes`, as CVAT and Datumaro put them.

#include "core/base/error.h"
#include "core/exchange/fields.h"
#include "core/system/files.h"

#include <nlohmann/json.hpp>

namespace amble {
namespace {

using nlohmann::json;

constexpr auto imageFolder = "images/default";

/// Some tools write numbers as strings, and ids may be either.
std::string textOf(const json& value) {
    if (value.is_structured() || value.is_null())
        return {};
    return value.is_string() ? value.get<std::string>() : value.dump();
}

Mark markOf(const json& annotation, const std::string& where) {
    const json& box = annotation.at("bbox");
    const auto number = [&](std::size_t place) { return float(requireNumber(textOf(box.at(place)), where)); };
    Mark mark{.box = {number(0), number(1), number(2), number(3)}};
    for (const char* name : {"score", "track_id"})
        if (annotation.contains(name))
            setAttribute(mark, name, textOf(annotation[name]), where);
    if (const auto attributes = annotation.find("attributes");
        attributes != annotation.end() && attributes->is_object())
        for (const auto& [name, value] : attributes->items())
            setAttribute(mark, name, textOf(value), where);
    return mark;
}

MarkedVideo parse(const json& document, const std::string& file) {
    MarkedVideo video;
    std::map<std::string, std::string> categories;
    std::map<std::string, std::string> stems;
    std::map<std::string, std::string> owners;
    for (const json& category : document.at("categories"))
        categories[textOf(category.at("id"))] = textOf(category.at("name"));
    for (const json& image : document.at("images")) {
        const std::string name = textOf(image.at("file_name"));
        const std::string& stem = stems[textOf(image.at("id"))] = video.images.emplace_back(stemOf(name));
        if (const std::string& first = owners.try_emplace(stem, name).first->second; first != name)
            throw Error(Fault::BadInput, "{} lists both {} and {}. Export each video on its own.", file, first,
                        name);
        video.width = image.contains("width") ? requireWhole(textOf(image["width"]), file) : 0;
        video.height = image.contains("height") ? requireWhole(textOf(image["height"]), file) : 0;
    }
    for (int place = 1; const json& annotation : document.at("annotations")) {
        const std::string where = phrase("{}, annotation {}", file, place++);
        if (!annotation.contains("bbox") ||
            (annotation.contains("iscrowd") && isTrue(textOf(annotation["iscrowd"])))) {
            ++video.skipped[phrase("crowds and annotations without a box")];
            continue;
        }
        Mark& mark = video.marks.emplace_back(markOf(annotation, where));
        const auto image = stems.find(textOf(annotation.at("image_id")));
        if (image == stems.end())
            throw Error(Fault::BadInput, "{}: its image is not listed.", where);
        mark.image = image->second;
        mark.category = categories[textOf(annotation.at("category_id"))];
    }
    return video;
}

MarkedVideo readCoco(const std::vector<Path>& files) {
    try {
        return parse(json::parse(readTextFile(files.front())), toText(files.front()));
    } catch (const json::exception& failure) {
        throw Error(Fault::BadInput, "{} is not sound COCO: {}", toText(files.front()), failure.what());
    }
}

void writeCoco(const Path& folder, const VideoToWrite& video) {
    json document{{"info", {{"description", video.name}}},
                  {"licenses", json::array()},
                  {"categories", {{{"id", 1}, {"name", "person"}, {"supercategory", ""}}}},
                  {"images", json::array()},
                  {"annotations", json::array()}};
    for (const auto& [frame, stem] : video.images)
        document["images"].push_back(
            {{"id", frame + 1}, {"file_name", stem + ".jpg"}, {"width", video.width}, {"height", video.height}});
    const auto rounded = [](float value) { return std::round(double(value) * 100) / 100; };
    for (const Mark& mark : video.marks) {
        json attributes = attributesOf(mark, false);
        attributes.update({{"track_id", mark.track.value_or(-1)},
                           {"keyframe", mark.keyframe},
                           {"score", mark.score},
                           {"occluded", mark.occluded}});
        const Box& box = mark.box;
        document["annotations"].push_back(
            {{"id", document["annotations"].size() + 1},
             {"image_id", mark.frame + 1},
             {"category_id", 1},
             {"bbox", {rounded(box.x), rounded(box.y), rounded(box.width), rounded(box.height)}},
             {"area", rounded(box.area())},
             {"iscrowd", 0},
             {"segmentation", json::array()},
             {"attributes", attributes}});
    }
    makeFolder(folder / imageFolder); // Datumaro wants it, even empty
                                      // In ASCII, since pycocotools opens the file in the system's encoding.
    writeFile(folder / "annotations" / "instances_default.json",
              document.dump(-1, ' ', true, json::error_handler_t::replace));
}

bool holdsCoco(const Path& file) {
    const std::string start = hasExtension(file, {".json"}) ? startOf(file) : "";
    return std::ranges::any_of(std::array{"\"images\"", "\"annotations\"", "\"categories\"", "\"licenses\""},
                               [&](const char* key) { return start.contains(key); });
}

} // namespace

BoxFormat cocoFormat() {
    return {"coco",
            holdsCoco,
            [](const Path& file) { return file; },
            [](const std::vector<Path>& files) { return std::vector{readCoco(files)}; },
            writeCoco,
            imageFolder,
            phraseLater("the labels of a video without walks, or review marks")};
}

} // namespace amble
