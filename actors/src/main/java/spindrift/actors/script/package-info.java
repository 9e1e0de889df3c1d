/** The typed view of a script word that an entity type parses. It has no Groovy. */
@NullMarked
package spindrift.actors.script;

import org.jspecify.annotations.NullMarked;
