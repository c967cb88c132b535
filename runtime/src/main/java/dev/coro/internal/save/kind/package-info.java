/**
 * The seam through which every object that is not saved field by field is written, loaded and
 * rewound. Start at {@link dev.coro.internal.save.kind.Kind}.
 */
package dev.coro.internal.save.kind;
