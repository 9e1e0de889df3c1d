package spindrift.golden.run;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.device.Device;
import spindrift.core.file.TemporaryFolder;
import spindrift.encoder.output.OutputPattern;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.golden.check.CapturedFrame;
import spindrift.golden.check.Checker;
import spindrift.golden.check.GoldenFrame;

/** Renders the golden frames of films, with any repeats, and passes them to a {@link Checker}. */
record GoldenRenderer(CheckEnvironment environment, CheckOptions options, Checker checker) {
    /** Opens one renderer for each type of frame source, in turn. */
    void render(List<FilmGoldens> films) {
        ListMultimap<FrameSourceType, FilmGoldens> byKind =
                Multimaps.index(films, film -> film.source().type());
        for (List<FilmGoldens> sameKind : Multimaps.asMap(byKind).values()) {
            try (FrameRenderer renderer =
                    environment.openRenderer(sameKind.get(0).source().type())) {
                Runnable progress = environment.progress(
                        sameKind.stream().mapToInt(film -> film.frames().size()).sum());
                sameKind.forEach(film -> render(film, renderer, progress));
            }
        }
    }

    private void render(FilmGoldens film, FrameRenderer renderer, Runnable progress) {
        Device device = renderer.device();
        try (TemporaryFolder folder = TemporaryFolder.create()) {
            List<OutputPattern> repeats = IntStream.range(1, options.repeat())
                    .mapToObj(repeat -> OutputPattern.parse(repeat + "/#.png").within(folder.path()))
                    .toList();
            FrameList frames = FrameList.of(film.goldens().stream()
                    .mapToLong(GoldenFrame::frame)
                    .sorted()
                    .distinct());
            Selection selection = Selection.wholeFilm(film.source()).only(frames);
            repeats.forEach(files -> environment.renderInNewProcess(film, selection, device, files));
            GoldenCapture capture = film.capture((golden, window) -> {
                List<Path> images = repeats.stream()
                        .map(files -> files.resolve(golden.frame()))
                        .toList();
                String family = options.family().orElse(device.family());
                checker.check(golden, new CapturedFrame(window, film.provenanceOf(golden, device), family, images));
            });
            capture.render(renderer, progress);
        }
    }
}
