#include "ui/annotate/track_actions.h"

#include "core/base/phrase.h"
#include "core/project/edits.h"
#include "core/vision/tracking/box_follower.h"
#include "core/workflows/library/open_video.h"
#include "ui/annotate/viewer.h"
#include "ui/common/pictures.h"
#include "ui/common/widgets.h"

#include <QMenu>

namespace amble {
namespace {

constexpr double followSeconds = 3;

/// The track's box in a frame, or at its nearer end.
Box nearestBox(const Track& track, int frame) {
    return track.at(std::clamp(frame, track.first, track.frames().last)).box;
}

} // namespace

TrackActions::TrackActions(Player& player, Viewer& viewer, QWidget* page)
    : QObject(page), m_player(player), m_viewer(viewer) {
    const auto tool = [&](const QString& name, const QString& text, const QKeySequence& key,
                          const TrackEdit& change, const QString& picture) {
        return makeAction(page, name, text, {key}, [=, this] { edit(text, change); }, picture);
    };
    const auto setKeyframe = [](Annotation& a, int track, int frame) {
        edits::setKeyframe(a, track, frame, nearestBox(a.tracks.at(track), frame));
    };
    const auto trim = [](bool start) {
        return [start](Annotation& a, int track, int frame) { edits::trimWalk(a, track, frame, start); };
    };
    m_tools = {
        makeAction(
            page, "draw", tr("Draw a box"), {Qt::Key_N}, [this] { m_viewer.setDrawing(true); }, "draw"),
        tool("keyframe", tr("Set a keyframe"), Qt::Key_K, setKeyframe, "keyframe"),
        tool("interpolate", tr("Interpolate between keyframes"), Qt::Key_J, edits::interpolate, "interpolate"),
        makeAction(
            page, "follow", tr("Follow the box forward"), {Qt::Key_G}, [this] { follow(); }, "follow"),
        nullptr,
        makeAction(
            page, "split", tr("Split the track here"), {Qt::ALT | Qt::Key_M},
            [this] {
                int second = 0;
                edit(tr("Split the track here"),
                     [&](Annotation& a, int track, int frame) { second = edits::splitTrack(a, track, frame); });
                if (m_player.annotation().tracks.contains(second))
                    m_player.select(second);
            },
            "split"),
        makeAction(
            page, "merge", tr("Merge two tracks"), {Qt::Key_M}, [this] { merge(); }, "merge"),
        makeAction(
            page, "swap", tr("Swap with the nearest track from here"), {Qt::Key_S}, [this] { swapWithNearest(); },
            "swap"),
        tool(
            "deleteTrack", tr("Delete the track"), Qt::Key_Delete,
            [](Annotation& a, int track, int) { edits::deleteTrack(a, track); }, "delete"),
        nullptr,
        tool("trimIn", tr("Start the walk here"), Qt::Key_I, trim(true), "trim-in"),
        tool("trimOut", tr("End the walk here"), Qt::Key_O, trim(false), "trim-out"),
        makeAction(
            page, "exclude", tr("Exclude or include the walk"), {Qt::Key_X},
            [this] {
                if (subject() != 0)
                    m_player.document().toggleExcluded({{m_player.video().id, m_player.walk()}});
            },
            "exclude"),
    };
    m_others = {tool("clearKeyframe", tr("Remove the keyframe"), Qt::SHIFT | Qt::Key_K, edits::clearKeyframe, {}),
                tool("occluded", tr("Occluded from here, or no longer"), Qt::Key_Q, edits::toggleOccluded, {}),
                nullptr,
                makeAction(page, "hideTrack", tr("Hide or show the track"), {Qt::SHIFT | Qt::Key_H},
                           [this] { toggle(&Player::TrackState::hidden); }),
                makeAction(page, "lockTrack", tr("Lock or unlock the track"), {Qt::SHIFT | Qt::Key_L},
                           [this] { toggle(&Player::TrackState::locked); })};
    makeAction(page, "cancel", tr("Cancel, or select nothing"), {Qt::Key_Escape}, [this] { cancel(); });
    addNavigation(page);
    addNudges(page);
    connect(&m_follower, &Worker::failed, this, [this](const QString& message) {
        m_viewer.setPrompt({});
        emit m_player.document().failed(message);
    });
}

void TrackActions::addNavigation(QWidget* page) {
    makeAction(
        page, "previousKeyframe", tr("Previous keyframe"), {Qt::Key_E}, [this] { jumpToKeyframe(-1); },
        "previous-key");
    makeAction(page, "nextKeyframe", tr("Next keyframe"), {Qt::Key_R}, [this] { jumpToKeyframe(1); }, "next-key");
    makeAction(page, "nextTrack", tr("Select the next track"), {Qt::Key_T}, [this] { cycleTrack(1); });
    makeAction(page, "previousTrack", tr("Select the previous track"), {Qt::SHIFT | Qt::Key_T},
               [this] { cycleTrack(-1); });
}

void TrackActions::addNudges(QWidget* page) {
    struct Nudge {
        Qt::Key key;
        float x;
        float y;
        QString move;
        QString resize;
    };
    for (const Nudge& nudge : {Nudge{Qt::Key_Left, -1, 0, tr("Move the box left"), tr("Make the box narrower")},
                               Nudge{Qt::Key_Right, 1, 0, tr("Move the box right"), tr("Make the box wider")},
                               Nudge{Qt::Key_Up, 0, -1, tr("Move the box up"), tr("Make the box shorter")},
                               Nudge{Qt::Key_Down, 0, 1, tr("Move the box down"), tr("Make the box taller")}})
        for (const bool resize : {false, true}) {
            const auto change = [=](Annotation& a, int track, int frame) {
                Box box = nearestBox(a.tracks.at(track), frame);
                const float step = std::max(1.F, box.height / 100);
                (resize ? box.width : box.x) += nudge.x * step;
                (resize ? box.height : box.y) += nudge.y * step;
                if (box.width >= 2 && box.height >= 4)
                    edits::setKeyframe(a, track, frame, box);
            };
            const QString text = resize ? nudge.resize : nudge.move;
            makeAction(page, {}, text, {(resize ? Qt::ALT | Qt::SHIFT : Qt::Modifiers(Qt::ALT)) | nudge.key},
                       [=, this] { edit(text, change); });
        }
}

void TrackActions::toggle(bool Player::TrackState::* flag) {
    if (const int track = subject()) {
        Player::TrackState state = m_player.stateOf(track);
        state.*flag = !(state.*flag);
        m_player.setState(track, state);
    }
}

void TrackActions::offerMenuOn(QWidget* widget) const {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this, [this, widget](QPoint point) {
        auto* menu = new QMenu(widget);
        menu->setObjectName("trackMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        // Without a track, there is only drawing one.
        for (QAction* action :
             m_player.track() == 0 ? m_tools.first(1) : m_tools + QList<QAction*>{nullptr} + m_others)
            if (action)
                menu->addAction(action);
            else
                menu->addSeparator();
        menu->popup(widget->mapToGlobal(point));
    });
}

int TrackActions::subject() {
    if (const auto here = m_player.tracksAt(m_player.frame()); m_player.track() == 0 && here.size() == 1)
        m_player.select(here.front());
    if (m_player.track() == 0)
        emit m_player.document().noted(tr("Select a track first: click its box, or press T."));
    return m_player.track();
}

void TrackActions::edit(const QString& title, const TrackEdit& edit) {
    if (const int track = subject())
        m_player.edit(title, [&](Annotation& annotation) { edit(annotation, track, m_player.frame()); });
}

void TrackActions::jumpToKeyframe(int direction) {
    if (subject() == 0)
        return;
    const Track& track = m_player.annotation().tracks.at(m_player.track());
    const FrameRange frames = track.frames();
    int frame = std::clamp(m_player.frame() + direction, frames.first, frames.last);
    while (frame != frames.first && frame != frames.last && track.at(frame).origin != Origin::Edited)
        frame += direction;
    m_player.step(frame - m_player.frame());
}

void TrackActions::cycleTrack(int direction) {
    const auto& tracks = m_player.annotation().tracks;
    std::vector<int> order;
    for (const auto& [number, track] : tracks)
        if (!track.deleted)
            order.push_back(number);
    if (order.empty())
        return;
    std::ranges::stable_sort(order, {}, [&](int number) { return tracks.at(number).first; });
    auto place = std::ranges::find(order, m_player.track()) - order.begin() + direction;
    if (m_player.track() == 0)
        place = std::ranges::find_if(
                    order, [&](int number) { return tracks.at(number).frames().last >= m_player.frame(); }) -
                order.begin();
    const int next = order[(place + std::ssize(order)) % std::ssize(order)];
    m_player.jumpTo(next);
}

void TrackActions::follow() {
    const int track = subject();
    const int frame = m_player.frame();
    if (track == 0 || m_player.info().frames() == 0)
        return;
    if (m_player.stateOf(track).locked) {
        emit m_player.document().failed(qs(phrase("Track {} is locked. Unlock it under Tracks.", track)));
        return;
    }
    const Box box = nearestBox(m_player.annotation().tracks.at(track), frame);
    const int last = m_player.info().frameAt(m_player.info().times[frame] + followSeconds);
    m_viewer.setPrompt(tr("Following… Esc cancels."));
    m_follower.run(
        [&project = m_player.document().project(), video = m_player.video(), frame, box, last](Progress& progress) {
            return followBox(*openVideo(project, video), frame, box, last, progress);
        },
        [=, this, video = m_player.video().id](const std::vector<Box>& boxes) {
            m_viewer.setPrompt({});
            const bool stored =
                m_player.document().edit(video, tr("Follow the box forward"), [&](Annotation& annotation) {
                    edits::setKeyframe(annotation, track, frame, box);
                    edits::carryForward(annotation, track, frame, boxes);
                });
            if (stored && m_player.video().id == video)
                m_player.seek(frame + int(boxes.size()));
            emit m_player.document().noted(
                tr("Followed for %n frame(s). Correct the box if needed, and press G to go on.", nullptr,
                   int(boxes.size())));
        });
}

void TrackActions::merge() {
    const int track = subject();
    if (track == 0)
        return;
    const auto first = std::exchange(m_merging, {});
    m_viewer.setPrompt({});
    if (!first || first->first != m_player.video().id || !m_player.annotation().tracks.contains(first->second)) {
        m_merging = {m_player.video().id, track};
        m_viewer.setPrompt(tr("Select the track to join to #%1, and press M again. Esc cancels.").arg(track));
    } else if (m_player.edit(tr("Merge two tracks"),
                             [&](Annotation& a) { edits::mergeTracks(a, first->second, track); })) {
        m_player.select(first->second);
    }
}

void TrackActions::swapWithNearest() {
    edit(tr("Swap two tracks"), [this](Annotation& annotation, int track, int frame) {
        const QPointF centre = rectOf(nearestBox(annotation.tracks.at(track), frame)).center();
        std::pair nearest(HUGE_VAL, track);
        for (const int other : m_player.tracksAt(frame))
            if (other != track)
                nearest = std::min(
                    nearest,
                    {QLineF(centre, rectOf(annotation.tracks.at(other).at(frame).box).center()).length(), other});
        edits::swapTracks(annotation, track, nearest.second, frame);
        emit m_player.document().noted(
            tr("Swapped #%1 and #%2 from frame %3 on.").arg(track).arg(nearest.second).arg(frame));
    });
}

void TrackActions::cancel() {
    if (!std::exchange(m_merging, {}) && !m_follower.busy())
        m_player.select(0);
    m_follower.cancel();
    m_viewer.setDrawing(false);
    m_viewer.setFocus();
}

} // namespace amble
