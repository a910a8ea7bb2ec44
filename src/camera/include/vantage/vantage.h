/* The whole library. Each header also works alone, and opens with a note on its use. */
#ifndef VANTAGE_VANTAGE_H
#define VANTAGE_VANTAGE_H

#include <vantage/allocator.h>
#include <vantage/api.h>
#include <vantage/avoid.h>
#include <vantage/boundary.h>
#include <vantage/chase.h>
#include <vantage/checker.h>
#include <vantage/comfort.h>
#include <vantage/component.h>
#include <vantage/convert.h>
#include <vantage/director.h>
#include <vantage/error.h>
#include <vantage/feel.h>
#include <vantage/focus.h>
#include <vantage/frame.h>
#include <vantage/occlusion.h>
#include <vantage/pipeline.h>
#include <vantage/pipeline_parts.h>
#include <vantage/preset.h>
#include <vantage/rail.h>
#include <vantage/record.h>
#include <vantage/rig.h>
#include <vantage/rig_preview.h>
#include <vantage/rig_settings.h>
#include <vantage/rule.h>
#include <vantage/scene.h>
#include <vantage/sequence.h>
#include <vantage/settings.h>
#include <vantage/shake.h>
#include <vantage/shift.h>
#include <vantage/softlock.h>
#include <vantage/table.h>
#include <vantage/topdown.h>
#include <vantage/topdown_settings.h>
#include <vantage/trackers.h>
#include <vantage/types.h>
#include <vantage/view.h>
#include <vantage/view_state.h>
#include <vantage/zone.h>

#endif
