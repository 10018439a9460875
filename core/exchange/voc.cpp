// Pascal VOC: an XML file for each picture, with tracks and labels in <attributes>, as CVAT and Datumaro put them.

#include "core/base/error.h"
#include "core/exchange/fields.h"
#include "core/system/files.h"
#include "core/system/xml.h"

namespace amble {
namespace {

MarkedVideo readVoc(const std::vector<Path>& files) {
    MarkedVideo video;
    for (const Path& file : files) {
        const std::string where = toText(file);
        const pugi::xml_document document = parseXml(readFile(file), where);
        const pugi::xml_node root = document.child("annotation");
        if (!root)
            throw Error(Fault::BadInput, "{} is not VOC's: it has no <annotation>.", where);
        const std::string& stem = video.images.emplace_back(toText(file.stem()));
        video.width = root.child("size").child("width").text().as_int();
        video.height = root.child("size").child("height").text().as_int();
        for (const pugi::xml_node object : root.children("object")) {
            const auto number = [&](const char* name) {
                return float(requireNumber(object.child("bndbox").child_value(name), where + ", " + name));
            };
            Mark& mark = video.marks.emplace_back(
                Mark{.image = stem,
                     .box = {number("xmin"), number("ymin"), number("xmax") - number("xmin"),
                             number("ymax") - number("ymin")},
                     .category = trimmed(object.child_value("name")),
                     .occluded = isTrue(object.child_value("occluded"))});
            for (const pugi::xml_node attribute : object.child("attributes").children("attribute"))
                setAttribute(mark, attribute.child_value("name"), attribute.child_value("value"), where);
        }
    }
    return video;
}

void addObject(pugi::xml_node root, const Mark& mark) {
    pugi::xml_node object = root.append_child("object");
    addText(object, "name", "person");
    addText(object, "difficult", 0);
    addText(object, "occluded", int(mark.occluded));
    const pugi::xml_node box = object.append_child("bndbox");
    for (const auto& [name, value] : {std::pair("xmin", mark.box.x),
                                      {"ymin", mark.box.y},
                                      {"xmax", mark.box.right()},
                                      {"ymax", mark.box.bottom()}})
        addText(box, name, std::format("{:.2f}", value).c_str());
    pugi::xml_node attributes = object.append_child("attributes");
    for (const auto& [name, value] : attributesOf(mark, true)) {
        const pugi::xml_node attribute = attributes.append_child("attribute");
        addText(attribute, "name", name.c_str());
        addText(attribute, "value", value.c_str());
    }
}

void writeVoc(const Path& folder, const VideoToWrite& video) {
    std::map<int, std::vector<const Mark*>> byFrame;
    for (const Mark& mark : video.marks)
        byFrame[mark.frame].push_back(&mark);
    std::string list;
    for (const auto& [frame, stem] : video.images) {
        pugi::xml_document document;
        pugi::xml_node root = document.append_child("annotation");
        addText(root, "filename", (stem + ".jpg").c_str());
        const pugi::xml_node size = root.append_child("size");
        addText(size, "width", video.width);
        addText(size, "height", video.height);
        addText(size, "depth", 3);
        for (const Mark* mark : byFrame[frame])
            addObject(root, *mark);
        writeCacheFile(folder / "Annotations" / toPath(stem + ".xml"), formatXml(document));
        list += stem + "\n";
    }
    writeFile(folder / "ImageSets" / "Main" / "default.txt", list);
    writeFile(folder / "labelmap.txt", "background:0,0,0::\nperson:192,128,128::\n");
}

bool holdsVoc(const Path& file) {
    return hasExtension(file, {".xml"}) && startOf(file).contains("<annotation") && !boxFormat("cvat").holds(file);
}

} // namespace

BoxFormat vocFormat() {
    return {"voc",
            holdsVoc,
            [](const Path& file) { return file.parent_path(); },
            [](const std::vector<Path>& files) { return std::vector{readVoc(files)}; },
            writeVoc,
            "JPEGImages",
            phraseLater("the labels of a video without walks, or review marks")};
}

} // namespace amble
