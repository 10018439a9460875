#pragma once

#include "ui/annotate/frame_server.h"
#include "ui/document/document.h"

namespace amble {

struct Overlays {
    bool boxes = true;
    bool flow = true;
    bool arrows = false;
    bool wholeFrame = false;
    double opacity = 0.6;
    float gain = 1; ///< Makes the colours of flow stronger.
    const Method<Segmenter>* silhouettes = nullptr;
};

/// Where the user is in Annotate: the video, the frame and the selected track. Its widgets all look at one of
/// these.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Document& document);

    /// Opens a video unless it is open, and goes to a frame and track. Video 0 closes it.
    void open(int video, int frame = 0, int track = 0);
    void seek(int frame);
    void step(int frames);
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void select(int track);
    /// Selects a track, and goes to its start unless it is in the frame.
    void jumpTo(int track);
    /// How a track is treated until the project closes.
    struct TrackState {
        bool hidden = false;
        bool locked = false;
    };
    void setState(int track, TrackState state);
    [[nodiscard]] TrackState stateOf(int track) const;
    void setOverlays(const Overlays& overlays);
    /// The settings that the flow overlay and the regions are drawn with, which need not be the project's yet.
    void setExtraction(const ExtractionSettings& settings);
    /// Edits the open video's annotation.
    bool edit(const QString& title, const std::function<void(Annotation&)>& edit);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const VideoRecord& video() const { return m_video; }
    [[nodiscard]] const Annotation& annotation() const { return m_annotation; }
    /// Empty until the video has opened.
    [[nodiscard]] const VideoInfo& info() const { return m_info; }
    [[nodiscard]] const QString& problem() const { return m_problem; }
    /// The frame last asked for; shot() may still be an earlier one.
    [[nodiscard]] int frame() const { return m_frame; }
    [[nodiscard]] const Shot& shot() const { return m_shot; }
    [[nodiscard]] bool playing() const { return m_ticker.isActive(); }
    [[nodiscard]] const Overlays& overlays() const { return m_overlays; }
    [[nodiscard]] const ExtractionSettings& extraction() const { return m_extraction; }
    /// 0 for none.
    [[nodiscard]] int track() const { return m_track; }
    /// The selected track's walk that is nearest to the frame; 0 for none.
    [[nodiscard]] int walk() const;
    /// The tracks that have a box in a frame, and are not hidden.
    [[nodiscard]] std::vector<int> tracksAt(int frame) const;
    /// As "3 · Ada": the track's number and the person, if labelled.
    [[nodiscard]] QString captionOf(int track, int frame) const;

signals:
    /// The video, its annotation, the selection or the extraction settings.
    void changed();
    void moved();
    void shotChanged();
    void overlaysChanged();
    void playingChanged();

private:
    void reload();
    [[nodiscard]] ShotRequest requestFor(int frame) const;
    void requestShot();
    void tick();

    Document& m_document;
    ExtractionSettings m_extraction;
    VideoRecord m_video;
    Annotation m_annotation;
    VideoInfo m_info;
    QString m_problem;
    Overlays m_overlays;
    std::map<std::pair<int, int>, TrackState> m_states; ///< By video and track.
    Shot m_shot;
    int m_frame = 0;
    int m_track = 0;
    double m_speed = 1;
    double m_playFrom = 0;
    Stopwatch m_sincePlay;
    QTimer m_ticker;
    std::unique_ptr<FrameServer> m_server;
};

} // namespace amble
