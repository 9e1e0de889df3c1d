/**
 * SHA-256 hashes that name data by its content.
 * They are equal on every machine and JDK, so they can be stored and compared.
 */
@NullMarked
package spindrift.core.digest;

import org.jspecify.annotations.NullMarked;
