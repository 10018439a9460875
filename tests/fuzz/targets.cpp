#include "tests/fuzz/targets.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/evaluate/filter.h"
#include "core/evaluate/ranking_sample.h"
#include "core/exchange/mark_annotation.h"
#include "core/learn/data/legacy_checkpoint.h"
#include "core/media/silhouette_pickle.h"
#include "core/media/video.h"
#include "core/methods/toml_tables.h"
#include "core/project/label_table.h"
#include "core/project/name_pattern.h"
#include "core/system/compression.h"
#include "core/system/files.h"
#include "core/vision/runtime/darknet_network.h"
#include "core/workflows/transfer/model_file.h"

#include <nlohmann/json.hpp>
#include <zip.h>

#include <QTemporaryDir>

#include <fstream>

namespace amble {
namespace {

Path scratchFile(const std::string& name, const std::string& bytes) {
    static const QTemporaryDir folder;
    const Path file = fromQt(folder.path()) / name;
    makeFolder(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

void readBoxes(const std::string& format, const Path& file) {
    for (MarkedVideo& video : readBoxFiles(file, format)) {
        std::erase_if(video.marks, [](const Mark& mark) {
            return mark.frame < 0 || mark.frame > 500 || mark.track.value_or(-1) < 0;
        });
        marksOf(annotationOf(video.marks, [](const Track& track) { return std::vector{track.frames()}; }, "marks"));
    }
}

FuzzTarget boxTarget(const std::string& format, const std::string& file, std::string seed) {
    return {format, std::move(seed), [=](const std::string& bytes) {
                const Path path = scratchFile(format + "/" + file, bytes);
                for (const BoxFormat& each : boxFormats())
                    each.holds(path);
                readBoxes(format, path);
            }};
}

/// A model's settings, its summary and its weights, with bars between.
std::string modelSeed() {
    const std::string settings =
        "[representation]\nkind = 'silhouettes'\nrows = 32\ncolumns = 22\n[windows]\nlength = 16\n"
        "[network]\nkind = 'template-net'\nstem = 0\nwidth = 4\nblocks = 0\nembedding = 4\n";
    std::string weights =
        Recipe("seed", parseTables(settings, "seed")).makeModel(Run::leastClasses, 0, "cpu").weights();
    weights[weights.find("xxh3")] = '-'; // or every change would end at the checksum
    return settings + R"(|{"format":1,"recipe":"custom","cues":"","people":3,"mean":0.1,"deviation":0.1}|)" +
           weights;
}

Path modelFile(const std::string& bytes) {
    const std::vector<std::string> parts = split(bytes, '|');
    auto summary = nlohmann::json::parse(parts.size() > 2 ? parts[1] : "", nullptr, false);
    if (!summary.is_object())
        return scratchFile("a.amble", bytes);
    summary["settings"] = parts[0];
    const std::string text = summary.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const std::string weights = bytes.substr(parts[0].size() + parts[1].size() + 2);
    return scratchFile("a.amble", Safetensors{{{"amble.model", {"U8", {std::ssize(text)}, text}},
                                               {"weights", {"U8", {std::ssize(weights)}, weights}}}}
                                      .encode());
}

void readLabels(const Path& file) {
    LabelTable(file).labelsFor("/videos/a.mp4");
}

} // namespace

void writeWorkbook(const Path& file, const std::vector<std::string>& parts) {
    std::vector<std::string> all = parts;
    all.resize(3, "<none/>");
    all.emplace_back(R"(<workbook xmlns:r="r"><sheets><sheet r:id="a"/></sheets></workbook>)");
    all.emplace_back(R"(<Relationships><Relationship Id="a" Target="sheet.xml"/></Relationships>)");
    zip_t* archive = zip_open(toText(file).c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (auto part = all.begin(); const char* name : {"xl/sheet.xml", "xl/sharedStrings.xml", "xl/styles.xml",
                                                      "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
        const auto index =
            zip_file_add(archive, name, zip_source_buffer(archive, part->data(), part->size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
        ++part;
    }
    zip_close(archive);
}

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector<FuzzTarget> all{
        {"table", "A title\r\nVideo;Person\r\n\"C:\\a.mp4\";\"0\"\"07\"\r\n\r\nb,'=1\n",
         [](const std::string& bytes) { readLabels(scratchFile("t.csv", bytes)); }},
        {"workbook",
         R"(<worksheet><sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c t="inlineStr"><is><t>person</t></is></c></row>)"
         R"(<row><c t="str"><v>a</v></c><c s="0"><v>7</v></c></row><row><c s="1"><v>45000</v></c></row></sheetData>)"
         R"(<mergeCells><mergeCell ref="B3:B4"/></mergeCells></worksheet>|<sst><si><r><t>video</t></r></si></sst>|)"
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>)"
         R"(<cellXfs><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>)",
         [](const std::string& bytes) {
             const Path file = scratchFile("t.xlsx", "");
             writeWorkbook(file, split(bytes, '|'));
             readLabels(file);
         }},
        boxTarget("mot", "gt.txt",
                  "frame,id\n1,1,2.5,3,10,20,1,1,1\n9,1,3,3,10,20,0.5,1,1\n2,-1,3,3,10,20,0,2,1\n"),
        boxTarget(
            "cvat", "a.xml",
            R"(<annotations><meta><source>a.mp4</source></meta><track id="0" label="person">)"
            R"(<box frame="1" outside="0" keyframe="1" rotation="9" xtl="1" ytl="2" xbr="9" ybr="20">)"
            R"(<attribute name="walk">1</attribute></box><box frame="5" outside="0" xtl="1" ytl="2" xbr="9" ybr="20"/>)"
            R"(<box frame="6" outside="1"/></track><image name="f_0.png"><polygon/></image></annotations>)"),
        boxTarget(
            "coco", "a.json",
            R"({"categories":[{"id":1,"name":"person"}],"images":[{"id":1,"file_name":"a/0.jpg","width":9}],)"
            R"("annotations":[{"image_id":1,"category_id":1,"bbox":[1,2,3,4],"attributes":{"track_id":1,"a":"b"}}]})"),
        {"yolo", "0 0.5 0.5 0.1 0.2 3\n1 0.5 0.5 0.1 0.2 0.9\n|names:\n  0: person\n  1: 'a car'\n",
         [](const std::string& bytes) {
             const std::vector<std::string> parts = split(bytes, '|');
             scratchFile("yolo/data.yaml", parts.back());
             readBoxes("yolo", scratchFile("yolo/0.txt", parts.front()));
         }},
        boxTarget(
            "voc", "0.xml",
            "<annotation><size><width>9</width></size><object><name>person</name><bndbox><xmin>1</xmin><ymin>2</"
            "ymin>"
            "<xmax>5</xmax><ymax>9</ymax></bndbox><attributes><attribute><name>track_id</name><value>1</value>"
            "</attribute></attributes></object></annotation>"),
        {"condition", R"(person=007..012,*1 & view!="a,b" | day=)",
         [](const std::string& text) {
             static_cast<void>(Filter(text).passes({{"person", "010"}, {"view", "90"}}));
         }},
        {"pattern", "{person}/a?_{view}*",
         [](const std::string& text) { static_cast<void>(NamePattern::fromTemplate(text).match("/x/ab_90_c")); }},
        {"recipe", "summary = \"a\"\n[Training]\nepochs = 3\nrate = 1e-3\nflag = true\n",
         [](const std::string& text) { formatTables(parseTables(text, "recipe")); }},
        {"sequence", "[Sequence]\nimDir=img1\nframeRate = 12,5\n",
         [](const std::string& text) {
             static const Path image = scratchFile("sequence/img1/1.pgm", "P5 1 1 255 x");
             openVideo(scratchFile("sequence/seqinfo.ini", text).parent_path());
         }},
        {"safetensors", Safetensors{{{"a", {"F32", {2, 1}, "12345678"}}}, {{"b", "c"}}}.encode(),
         [](const std::string& bytes) { Safetensors::decode(bytes, "weights"); }},
        {"pickle", encodeSilhouettePickle(cv::Mat::eye(6, 2, CV_8U), 2),
         [](const std::string& bytes) {
             const auto video = openVideo(scratchFile("a.pkl", bytes));
             video->grey(video->info().frames() - 1);
         }},
        {"darknet",
         "[net]\n[convolutional]\nfilters=1\nsize=1\npad=1\nbatch_normalize=1\nactivation=leaky\n[maxpool]\nsize="
         "2\nstride=2\n"
         "[upsample]\nstride=2\n[shortcut]\nfrom=-3\nactivation=linear\n[route]\nlayers=-1,0\n"
         "[convolutional]\nfilters=6\nsize=1\nactivation=linear\n[yolo]\nmask=0\nanchors=3,4\nclasses=1\nnum=1\n|" +
             std::string(16 + (25 * sizeof(float)), '\0'),
         [](const std::string& bytes) {
             const std::vector<std::string> parts = split(bytes, '|');
             readDarknet(scratchFile("a.cfg", parts.front()), scratchFile("a.weights", parts.back()));
         }},
        {"model", modelSeed(), [](const std::string& bytes) { ModelToImport(modelFile(bytes)); }},
        {"ranking", compress(bytesOf<float>(sampleRanking(std::array{0.5F, 0.1F, 0.7F}, 1))),
         [](const std::string& bytes) { scoresLike(TensorView{.bytes = decompress(bytes, "run")}.copy<float>()); }},
        {"checkpoint", readFile(FIXTURES "/legacy-checkpoint.pth"),
         [](const std::string& bytes) {
             for (const auto& [name, tensor] : readLegacyCheckpoint(bytes, "checkpoint").tensors)
                 static_cast<void>(tensor.copy<char>());
         }},
    };
    return all;
}

} // namespace amble
