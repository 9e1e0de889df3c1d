package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.List;

/** Locates the files of a job's artifacts. */
public interface Shelf {
    /** Returns the image files for a frame: none, if the job has no image output. */
    List<Order.Picture> pictures(long frame, String fingerprint);

    Path segment(String fingerprint);

    /** Records that the job reuses an artifact, so that pruning spares it. */
    void keep(Path piece);
}
