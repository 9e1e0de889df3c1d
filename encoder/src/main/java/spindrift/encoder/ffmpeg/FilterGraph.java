package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avfilter.av_buffersink_get_frame;
import static org.bytedeco.ffmpeg.global.avfilter.av_buffersrc_write_frame;
import static org.bytedeco.ffmpeg.global.avfilter.avfilter_graph_alloc;
import static org.bytedeco.ffmpeg.global.avfilter.avfilter_graph_config;
import static org.bytedeco.ffmpeg.global.avfilter.avfilter_graph_free;
import static org.bytedeco.ffmpeg.global.avfilter.avfilter_graph_get_filter;
import static org.bytedeco.ffmpeg.global.avfilter.avfilter_graph_parse;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avfilter.AVFilterContext;
import org.bytedeco.ffmpeg.avfilter.AVFilterGraph;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** One of FFmpeg's filter graphs, with named {@code buffer} inputs and one output, {@code buffersink@out}. */
public final class FilterGraph {
    private final AVFilterGraph graph;
    private final AVFrame filtered;

    /** @param description the graph in FFmpeg's own syntax, with no pad left open */
    public FilterGraph(Handles handles, String description) {
        graph = handles.own(avfilter_graph_alloc(), owned -> avfilter_graph_free(owned));
        filtered = handles.frame();
        Ffmpeg.check(avfilter_graph_parse(graph.nb_threads(1), description, null, null, null), "build a filter");
        Ffmpeg.check(avfilter_graph_config(graph, null), "set up a filter");
    }

    /** Sends a frame to {@code buffer@input}, or null to end it. Output is valid only while the receiver runs. */
    public void send(String input, @Nullable AVFrame frame, Consumer<AVFrame> receiver) {
        Ffmpeg.check(
                av_buffersrc_write_frame(avfilter_graph_get_filter(graph, "buffer@" + input), frame), "filter a frame");
        AVFilterContext sink = avfilter_graph_get_filter(graph, "buffersink@out");
        while (Ffmpeg.received(av_buffersink_get_frame(sink, filtered), "filter a frame")) {
            receiver.accept(filtered);
            av_frame_unref(filtered);
        }
    }
}
