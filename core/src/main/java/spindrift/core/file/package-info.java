/** Guards, lists and reads files, and reports I/O errors in terms that a user can act on. */
@NullMarked
package spindrift.core.file;

import org.jspecify.annotations.NullMarked;
