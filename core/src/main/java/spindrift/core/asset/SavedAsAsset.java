package spindrift.core.asset;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a record component of Base64 text, which a saved film stores once, as an asset, and refers to by its hash. */
@Retention(RetentionPolicy.RUNTIME)
public @interface SavedAsAsset {}
