/* Diagnostics.h. */

#include "common.h"

static MlirLogicalResult hear(MlirDiagnostic diagnostic, void *name) {
  SAY("%s heard '", (char *)name);
  mlirDiagnosticPrint(diagnostic, emit, NULL);
  SAY("' with %ld notes, ", mlirDiagnosticGetNumNotes(diagnostic));
  SHOW(mlirDiagnosticGetLocation(diagnostic));
  return strcmp(name, "taker") == 0 ? mlirLogicalResultSuccess() : mlirLogicalResultFailure();
}

static MlirLogicalResult places(MlirDiagnostic diagnostic, void *unused) {
  (void)unused;
  SHOW(mlirDiagnosticGetSeverity(diagnostic)), SHOW(mlirDiagnosticGetLocation(diagnostic));
  if (mlirDiagnosticGetNumNotes(diagnostic) > 0) {
    MlirDiagnostic note = mlirDiagnosticGetNote(diagnostic, mlirDiagnosticGetNumNotes(diagnostic) - 1);
    SHOW(mlirDiagnosticGetSeverity(note)), SHOW(mlirDiagnosticGetLocation(note));
  }
  SHOW(type("tuple<i1>"));
  return mlirLogicalResultSuccess();
}

static void forget(void *name) { SAY("forgot %s\n", (char *)name); }

int main(void) {
  cx = mlirContextCreateWithThreading(false);
  MlirLocation here = mlirLocationFileLineColGet(cx, S("a.c"), 1, 2);
  mlirEmitError(nowhere(), "unheard");
  mlirEmitError(here, "unheard");
  mlirEmitError(mlirLocationNameGet(cx, S("x"), here), "unheard");
  mlirContextAttachDiagnosticHandler(cx, hear, "oldest", forget);
  MlirDiagnosticHandlerID taker = mlirContextAttachDiagnosticHandler(cx, hear, "taker", forget);
  MlirDiagnosticHandlerID newest = mlirContextAttachDiagnosticHandler(cx, hear, "newest", NULL);
  SHOW(taker), SHOW(newest);
  mlirEmitError(here, "first");
  DO(mlirContextDetachDiagnosticHandler(cx, taker));
  DO(mlirContextDetachDiagnosticHandler(cx, taker));
  mlirEmitError(nowhere(), "second");
  mlirContextAttachDiagnosticHandler(cx, places, "places", forget);
  SHOW(parse("module @a {}\n module @a {}"));
  SHOW(type("nonsense"));
  SHOW(mlirVectorTypeGetChecked(here, 1, (int64_t[]){-2}, type("f32")));
  DO(mlirContextDestroy(cx));
}
