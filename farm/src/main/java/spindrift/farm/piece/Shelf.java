package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.List;

/** Where a job's pieces are kept. */
public interface Shelf {
    /** The files that are to hold a frame as a picture: none, if the job wants no pictures. */
    List<Order.Picture> pictures(long frame, String fingerprint);

    Path segment(String fingerprint);

    /** Hears that the job counts on a piece that it found. */
    void keep(Path piece);
}
