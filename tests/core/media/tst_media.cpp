#include "core/base/random.h"
#include "core/media/video_writer.h"
#include "tests/support/support.h"

#include <QTcpServer>

using namespace amble;
using namespace amble::test;

class MediaTest : public QObject {
    Q_OBJECT

    static constexpr int count = 120;
    Scratch m_scratch;
    Path m_master = m_scratch / "master.mp4";

    /// Reads in order, backwards and at random, without an index, with a new one, and with a cached one; and then
    /// at random from a reader that keeps its frames.
    void verifyFrames(const Path& file, int first, int frames) {
        for (const Path& index : {Path(), Path(file) += ".index", Path(file) += ".index"}) {
            const auto video =
                openVideo(file, {.indexFile = index, .decoderThreads = index.empty() ? 1 : 2, .mostKeptPixels = 0});
            QCOMPARE(video->info().frames(), frames);
            QCOMPARE(video->info().damage, "");
            QVERIFY(std::ranges::adjacent_find(video->info().times, std::greater_equal()) ==
                    video->info().times.end());
            Random random(3);
            for (int i = 0; i < frames + 60; ++i) {
                const int jump = i < frames + 20 ? 2 * frames - 1 - i : random.below(frames);
                const int frame = i < frames ? i : jump;
                QCOMPARE(numberIn(video->grey(frame)), first + frame);
            }
        }
        const auto keeping = openVideo(file);
        Random random(4);
        for (int i = 0; i < 2 * frames; ++i) {
            const int frame = random.below(frames);
            QCOMPARE(numberIn(keeping->grey(frame)), first + frame);
        }
    }

private slots:
    void initTestCase() { writeVideo(m_master, count, 25, numberedFrame); }

    void framesAreExact_data() {
        QTest::addColumn<QString>("options");
        const QString h264 = "-c:v libx264 -g 30 -bf 3 ";
        QTest::newRow("b-frames.mp4") << h264;
        QTest::newRow("open-gop.mkv") << h264 + "-x264-params open-gop=1:scenecut=0";
        QTest::newRow("uneven.mp4") << h264 + "-vf setpts=(N+2*floor(N/7)+40*gt(N\\,50))/25/TB -fps_mode vfr";
        QTest::newRow("late.ts") << h264 + "-output_ts_offset 7.3";
        QTest::newRow("h264.avi") << h264;
        QTest::newRow("bare.h264") << h264;
        QTest::newRow("interlaced.mp4") << h264 + "-flags +ildct+ilme";
        QTest::newRow("ten-bit.mkv") << "-c:v libx265 -x265-params log-level=none:keyint=30 -pix_fmt yuv420p10le";
        QTest::newRow("divx.avi") << "-c:v mpeg4 -q:v 3 -bf 2 -g 25";
        QTest::newRow("mpeg2.mpg") << "-c:v mpeg2video -q:v 3 -bf 2";
        QTest::newRow("vp9.webm") << "-c:v libvpx-vp9 -g 40 -deadline realtime";
        QTest::newRow("odd-grey.mkv") << "-c:v ffv1 -vf scale=131:67 -pix_fmt gray";
        QTest::newRow("Gänge 步态 #1 (100%d).MOV") << "-c:v mjpeg";
    }

    void framesAreExact() {
        QFETCH(const QString, options);
        const Path file = m_scratch / QTest::currentDataTag();
        runFfmpeg({}, m_master, options, file);
        verifyFrames(file, 0, count);
    }

    void greyIsFullRangeAsFfmpegGivesIt() {
        cv::Mat ramp(16, 256, CV_8U);
        ramp.forEach<uchar>([](uchar& value, const int* place) { value = uchar(place[1]); });
        const std::string planes =
            std::string(ramp.begin<char>(), ramp.end<char>()) + std::string(ramp.total() / 2, '\x80');
        for (const std::string range : {"LIMITED", "FULL"}) {
            const Path file = m_scratch.write(
                range + ".y4m",
                std::format("YUV4MPEG2 W256 H16 F25:1 C420mpeg2 XCOLORRANGE={}\nFRAME\n{}", range, planes));
            const Path expected = m_scratch / (range + ".raw");
            runFfmpeg({}, file, "-f rawvideo -pix_fmt gray", expected);
            const cv::Mat grey = openVideo(file)->grey(0);
            QVERIFY(std::string(grey.begin<char>(), grey.end<char>()) == readFile(expected));
            QCOMPARE(grey.at<uchar>(0, 235), range == "FULL" ? 235 : 255);
        }
    }

    void aClipCutWithoutEncodingStartsWhereItWasCut() {
        runFfmpeg("-ss 1.6", m_master, "-c copy", m_scratch / "cut.mp4");
        verifyFrames(m_scratch / "cut.mp4", 40, count - 40);
    }

    void picturesAreUpright_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("display");
        QTest::newRow("90") << "transpose=1" << "-display_rotation 90";
        QTest::newRow("180") << "hflip,vflip" << "-display_rotation 180";
        QTest::newRow("270") << "transpose=2" << "-display_rotation 270";
        QTest::newRow("mirrored") << "hflip" << "-display_hflip";
        QTest::newRow("narrow pixels") << "scale=64:64,setsar=2" << "";
    }

    void picturesAreUpright() {
        QFETCH(const QString, filter);
        QFETCH(const QString, display);
        runFfmpeg({}, m_master, "-vf " + filter, m_scratch / "stored.mov");
        runFfmpeg(display, m_scratch / "stored.mov", "-c copy", m_scratch / "shown.mov");
        const auto video = openVideo(m_scratch / "shown.mov");
        QCOMPARE(cv::Size(video->info().width, video->info().height), numberedFrame(0).size());
        QCOMPARE(numberIn(video->grey(77)), 77);
    }

    void aSizeThatChangesIsScaledToTheFirst() {
        runFfmpeg({}, m_master, "-c:v libx264 -frames:v 60", m_scratch / "a.ts");
        runFfmpeg({}, m_master, "-c:v libx264 -vf trim=start_frame=60,setpts=PTS-STARTPTS,scale=256:128",
                  m_scratch / "b.ts");
        const auto video =
            openVideo(m_scratch.write("ab.ts", readFile(m_scratch / "a.ts") + readFile(m_scratch / "b.ts")));
        QCOMPARE(video->info().frames(), count);
        QCOMPARE(video->colour(100).size(), video->colour(5).size());
        QCOMPARE(numberIn(video->grey(100)), 100);
    }

    void theReadablePartOfACutFileIsKept() {
        runFfmpeg({}, m_master, "-c:v mjpeg", m_scratch / "whole.mkv");
        const std::string bytes = readFile(m_scratch / "whole.mkv");
        const auto video = openVideo(m_scratch.write("half.mkv", bytes.substr(0, bytes.size() / 2)));
        const int last = video->info().frames() - 1;
        QVERIFY(last > 40 && last < 80);
        QVERIFY(video->info().damage.contains("cut short"));
        QCOMPARE(numberIn(video->grey(last)), last);
    }

    void badFilesAreNamedWithTheirCause() {
        runFfmpeg("-f lavfi -i sine=d=1", {}, {}, m_scratch / "sound.mp4");
        VERIFY_ERROR("sound.mp4 has no video stream", openVideo(m_scratch / "sound.mp4"));
        VERIFY_ERROR("empty.mp4 is empty", openVideo(m_scratch.write("empty.mp4", "")));
        VERIFY_ERROR("text.avi is not a video", openVideo(m_scratch.write("text.avi", "not a video at all")));
        VERIFY_ERROR("absent.mp4", openVideo(m_scratch / "absent.mp4"));
        VERIFY_ERROR("there is no frame 120", openVideo(m_master)->grey(count));
    }

    void aPlaylistOpensNothing() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const auto list =
            std::format("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://127.0.0.1:{}/a.ts\n#EXT-X-ENDLIST\n",
                        server.serverPort());
        VERIFY_ERROR("is not a video", openVideo(m_scratch.write("list.m3u8", list)));
        VERIFY_ERROR("is not a video",
                     openVideo(m_scratch.write("list.mp4", "ffconcat version 1.0\nfile master.mp4\n")));
        QVERIFY(!server.waitForNewConnection(50));
    }

    void aBareStreamHasTheRateOfItsHeader() {
        for (const double fps : {12.0, 12.5, 30.0})
            for (const auto& [codec, name] : {std::pair("libx264", "bare.h264"), {"libx265", "bare.hevc"}}) {
                runFfmpeg(QString("-r %1").arg(fps), m_master, QString("-frames:v 30 -c:v ") + codec,
                          m_scratch / name);
                QCOMPARE(openVideo(m_scratch / name)->info().rate, fps);
            }
    }

    /// BT.2408 puts diffuse white at 58% of PQ's range and at 75% of HLG's.
    void hdrIsToneMapped() {
        // Reference white, 203 cd/m², should be about two thirds of the range in both, and 2.4 cd/m² should be
        // dark. Read as they are, the three signals give 148, 51 and 191. Each video inherits the tone mapper of
        // the one before.
        for (const auto& [transfer, signal, expected] :
             {std::tuple("smpte2084", 0.58, 166), {"smpte2084", 0.2, 30}, {"arib-std-b67", 0.75, 166}}) {
            const Path file = m_scratch / "hdr.mkv";
            runFfmpeg(QString("-f lavfi -i "
                              "color=size=64x64:duration=0.1,format=yuv420p10,geq=lum=%1:cb=512:cr=512,setparams="
                              "range=tv:color_primaries=bt2020:colorspace=bt2020nc:color_trc=%2")
                          .arg(64 + 876 * signal)
                          .arg(transfer),
                      {}, "-c:v ffv1", file);
            const auto video = openVideo(file);
            const double grey = cv::mean(video->grey(0))[0];
            QCOMPARE_LT(std::abs(grey - expected), 15);
            QCOMPARE_LT(std::abs(cv::mean(video->colour(0))[1] - grey), 2);
        }
    }

    void foldersAreVideos() {
        for (const int number : {1, 2, 3, 4, 9, 10, 11})
            writeImage(m_scratch / std::format("seq/img1/{}.{}", number, number == 3 ? "PNG" : "png"),
                       numberedFrame(number));
        m_scratch.write("seq/img1/Thumbs.db", "x");
        m_scratch.write("seq/img1/._1.png", "x");
        const auto assumed = openVideo(m_scratch / "seq");
        QCOMPARE(assumed->info().rateSource, "assumed");
        QCOMPARE(assumed->info().frames(), 7);
        QCOMPARE(numberIn(assumed->grey(5)), 10);
        QCOMPARE(assumed->info().times[4], 8 / 25.0);

        m_scratch.write("seq/seqinfo.ini", "\xEF\xBB\xBF[Sequence]\r\nFrameRate = 12,5\r\n");
        QCOMPARE(openVideo(m_scratch / "seq")->info().rate, 12.5);
        QCOMPARE(openVideo(m_scratch / "seq/img1")->info().rate, 12.5);
        QCOMPARE(openVideo(m_scratch / "seq", {.rate = FrameRate{60, "given"}})->info().rate, 60);
    }
};

QTEST_GUILESS_MAIN(MediaTest)
#include "tst_media.moc"
