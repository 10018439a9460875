// CVAT's XML 1.1, with frames counted from 0. Both of its forms are read, and the one for video is written.

#include "core/base/error.h"
#include "core/exchange/fields.h"
#include "core/system/files.h"
#include "core/system/xml.h"

#include <cmath>
#include <numbers>
#include <ranges>
#include <set>

namespace amble {
namespace {

/// The upright box around one that may be turned.
Mark markOf(pugi::xml_node shape, const char* category, const std::string& where) {
    const auto number = [&](const char* name) {
        return float(requireNumber(shape.attribute(name).as_string(), where + ", " + name));
    };
    const float width = number("xbr") - number("xtl");
    const float height = number("ybr") - number("ytl");
    Mark mark{.box = {number("xtl"), number("ytl"), width, height},
              .keyframe = isTrue(shape.attribute("keyframe").as_string("1")),
              .category = category,
              .occluded = isTrue(shape.attribute("occluded").as_string())};
    if (const float angle = shape.attribute("rotation") ? number("rotation") * std::numbers::pi_v<float> / 180 : 0;
        angle != 0) {
        const auto [cos, sin] = std::pair(std::abs(std::cos(angle)), std::abs(std::sin(angle)));
        mark.box = Box::around(mark.box.centreX(), mark.box.centreY(), width * cos + height * sin,
                               width * sin + height * cos);
    }
    for (const pugi::xml_node attribute : shape.children("attribute"))
        setAttribute(mark, attribute.attribute("name").as_string(), attribute.text().as_string(), where);
    return mark;
}

/// `offset` is the number that the file gives the video's first frame.
void readTrack(pugi::xml_node track, int offset, MarkedVideo& video, const std::string& file) {
    const int id = requireWhole(track.attribute("id").as_string(), phrase("{}, a track's id", file));
    const std::string where = phrase("{}, track {}", file, id);
    std::map<int, pugi::xml_node> boxes;
    for (const pugi::xml_node shape : track.children("box"))
        boxes[requireWhole(shape.attribute("frame").as_string(), where) - offset] = shape;
    if (boxes.empty())
        ++video.skipped[phrase("tracks of other shapes")];
    Labels attributes; // one that is not repeated keeps its value
    bool inside = false;
    for (const auto& [frame, shape] : boxes) {
        const bool continues = std::exchange(inside, !isTrue(shape.attribute("outside").as_string()));
        if (!inside) {
            // CVAT moves the box towards one that is outside, and shows it until the frame before.
            if (Mark last = continues ? video.marks.back() : Mark(); continues && frame - 1 > last.frame) {
                const Box towards = shape.attribute("xtl") ? markOf(shape, "", where).box : last.box;
                last.box = blend(last.box, towards, 1 - 1 / (float(frame) - float(last.frame)));
                last.frame = frame - 1;
                last.keyframe = false;
                last.continues = true;
                video.marks.push_back(std::move(last));
            }
            continue;
        }
        Mark& mark = video.marks.emplace_back(
            markOf(shape, track.attribute("label").as_string(), phrase("{}, frame {}", where, frame)));
        mark.frame = frame;
        mark.track = id;
        mark.byHand = true;
        mark.continues = continues;
        attributes = mark.attributes = shape.child("attribute") ? mark.attributes : attributes;
    }
    if (inside)
        video.marks.back().stays = true;
}

void readImage(pugi::xml_node image, MarkedVideo& video, const std::string& file) {
    const std::string& stem = video.images.emplace_back(stemOf(image.attribute("name").as_string()));
    video.width = image.attribute("width").as_int();
    video.height = image.attribute("height").as_int();
    for (const pugi::xml_node shape : image.children()) {
        if (std::string_view(shape.name()) == "box")
            video.marks
                .emplace_back(
                    markOf(shape, shape.attribute("label").as_string(), phrase("{}, image {}", file, stem)))
                .image = stem;
        else if (shape.type() == pugi::node_element)
            ++video.skipped[phrase("other shapes")];
    }
}

/// From the part of <meta> that describes a task or a job.
MarkedVideo videoOf(pugi::xml_node description) {
    MarkedVideo video;
    for (const pugi::xpath_node name : description.select_nodes(".//source | task/name | self::task/name"))
        video.names.emplace_back(name.node().text().as_string());
    video.lastFrame = description.select_node("stop_frame | */stop_frame").node().text().as_int(video.lastFrame);
    const pugi::xml_node size = description.select_node(".//original_size").node();
    video.width = size.child("width").text().as_int();
    video.height = size.child("height").text().as_int();
    return video;
}

/// In the export of a project, the frames' numbers run on from task to task within each subset.
std::vector<int> offsetsOf(const std::vector<pugi::xml_node>& tasks) {
    std::map<std::string, std::int64_t> passed;
    std::vector<int> offsets;
    for (const pugi::xml_node task : tasks) {
        std::int64_t& frames = passed[task.child("subset").text().as_string()];
        offsets.push_back(int(std::clamp<std::int64_t>(frames, 0, INT_MAX / 2)));
        const std::int64_t step =
            std::clamp(lastNumberIn(task.child("frame_filter").text().as_string()), 1LL, 1LL << 20U);
        frames += task.child("start_frame").text().as_int() + step * task.child("size").text().as_int();
    }
    return offsets;
}

std::vector<MarkedVideo> readCvat(const std::vector<Path>& files) {
    const std::string file = toText(files.front());
    const pugi::xml_document document = parseXml(readFile(files.front()), file);
    const pugi::xml_node root = document.child("annotations");
    if (!root)
        throw Error(Fault::BadInput, "{} is not CVAT's: it has no <annotations>.", file);
    const pugi::xml_node meta = root.child("meta");
    std::vector<pugi::xml_node> tasks = childrenNamed(meta.child("project").child("tasks"), "task");
    if (tasks.empty())
        tasks = {meta};
    const std::vector<int> offsets = offsetsOf(tasks);
    auto videos = tasks | std::views::transform(videoOf) | std::ranges::to<std::vector>();
    std::map<std::string, std::size_t> places;
    for (const pugi::xml_node task : tasks)
        places.emplace(task.child("id").text().as_string(), places.size());
    const auto taskOf = [&](pugi::xml_node node) {
        const auto place = places.find(node.attribute("task_id").as_string());
        if (tasks.size() > 1 && place == places.end())
            throw Error(Fault::BadInput, "{} has several tasks, and a <{}> that belongs to none of them.", file,
                        node.name());
        return tasks.size() > 1 ? place->second : 0;
    };
    for (const pugi::xml_node track : root.children("track"))
        readTrack(track, offsets[taskOf(track)], videos[taskOf(track)], file);
    for (const pugi::xml_node image : root.children("image"))
        readImage(image, videos[taskOf(image)], file);
    return videos;
}

void describeTask(pugi::xml_node meta, const VideoToWrite& video, const std::set<std::string>& attributes) {
    pugi::xml_node task = meta.append_child("task");
    addText(task, "name", video.name.c_str());
    addText(task, "size", video.frames);
    addText(task, "mode", "interpolation");
    addText(task, "start_frame", 0);
    addText(task, "stop_frame", video.frames - 1);
    pugi::xml_node label = task.append_child("labels").append_child("label");
    addText(label, "name", "person");
    pugi::xml_node list = label.append_child("attributes");
    for (const std::string& name : attributes) {
        const pugi::xml_node attribute = list.append_child("attribute");
        for (const auto& [key, value] : {std::pair("name", name.c_str()),
                                         {"mutable", "True"},
                                         {"input_type", "text"},
                                         {"default_value", ""},
                                         {"values", ""}})
            addText(attribute, key, value);
    }
    const pugi::xml_node size = task.append_child("original_size");
    addText(size, "width", video.width);
    addText(size, "height", video.height);
    addText(meta, "source", video.name.c_str());
}

void addBox(pugi::xml_node track, const Mark& mark, bool outside, const std::set<std::string>& attributes) {
    pugi::xml_node shape = track.append_child("box");
    shape.append_attribute("frame") = mark.frame + (outside ? 1 : 0);
    for (const auto& [name, value] : {std::pair("keyframe", mark.keyframe || outside),
                                      {"outside", outside},
                                      {"occluded", mark.occluded},
                                      {"z_order", false}})
        shape.append_attribute(name) = int(value);
    for (const auto& [name, value] :
         {std::pair("xtl", mark.box.x), {"ytl", mark.box.y}, {"xbr", mark.box.right()}, {"ybr", mark.box.bottom()}})
        shape.append_attribute(name) = std::format("{:.2f}", value).c_str();
    // An empty value is written too, since CVAT would otherwise carry the last one on.
    const Labels values = attributesOf(mark, false);
    for (const std::string& name : attributes) {
        pugi::xml_node attribute = shape.append_child("attribute");
        attribute.append_attribute("name") = name.c_str();
        attribute.text() = labelOf(values, name).c_str();
    }
}

void writeCvat(const Path& folder, const VideoToWrite& video) {
    std::set<std::string> attributes;
    for (const Mark& mark : video.marks)
        for (const auto& [name, value] : attributesOf(mark, false))
            attributes.insert(name);
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("annotations");
    addText(root, "version", "1.1");
    describeTask(root.append_child("meta"), video, attributes);
    pugi::xml_node track;
    for (auto mark = video.marks.begin(); mark != video.marks.end(); ++mark) {
        if (mark == video.marks.begin() || mark->track != std::prev(mark)->track) {
            track = root.append_child("track");
            track.append_attribute("id") = mark->track.value_or(0);
            track.append_attribute("label") = "person";
        }
        addBox(track, *mark, false, attributes);
        // Without a box that is outside, CVAT keeps the person in the picture until the video ends.
        if (const auto next = std::next(mark);
            (next == video.marks.end() || !next->continues) && mark->frame + 1 < video.frames)
            addBox(track, *mark, true, attributes);
    }
    writeFile(folder / "annotations.xml", formatXml(document));
}

bool holdsCvat(const Path& file) {
    return hasExtension(file, {".xml"}) && startOf(file).contains("<annotations");
}

} // namespace

BoxFormat cvatFormat() {
    return {"cvat",
            holdsCvat,
            [](const Path& file) { return file; },
            readCvat,
            writeCvat,
            "images",
            phraseLater("the labels of a video without walks, or review marks"),
            BoxFormat::Frames::ByNumber};
}

} // namespace amble
